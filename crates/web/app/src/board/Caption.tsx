import type { Scene } from "ninebit";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { capitalized } from "../parts/text.ts";
import { route } from "../route.ts";
import { markLines, pointing } from "./pointing.ts";

/** The words that go with the picture on the board. */
export function Caption({ scene }: { scene: Scene }): JSX.Element {
  const text = useRef<HTMLParagraphElement>(null);
  const pointed = pointing.value;
  const { walked } = pointed;
  const lineAt = (number?: number) => text.current?.querySelector(`[data-line="${number}"]`);
  const pointAt = (element: Element | null | undefined, walked?: number) => {
    const named = element?.matches("[data-cell]")
      ? [element]
      : element?.querySelectorAll("[data-cell]");
    const line = element?.closest("[data-line]")?.getAttribute("data-line");
    pointing.value = {
      cells: [...(named ?? [])].map((name) => name.textContent ?? ""),
      line: line ? Number(line) : undefined,
      walked,
    };
  };
  const walk = () => {
    const next = (walked ?? 0) + 1;
    pointAt(lineAt(next), lineAt(next) ? next : undefined);
    lineAt(next)?.scrollIntoView({ block: "nearest" });
  };
  useLayoutEffect(() => () => pointAt(null), [scene.markup]);
  useLayoutEffect(() => markLines(text.current, pointed));

  const isChain = scene.markup.includes("--depth:1");
  const lesson = scene.technique && `/learn/${scene.technique.name}`;
  return (
    <div class="caption">
      <div class={isChain ? "title sticky" : "title"}>
        <h2>{capitalized(scene.heading)}</h2>
        {isChain && <Button onClick={walk}>Next link</Button>}
      </div>
      <p
        ref={text}
        class="text"
        aria-live="polite"
        onPointerOver={({ target }) =>
          pointAt((target as Element).closest("[data-cell], [data-line]"), walked)
        }
        onPointerLeave={({ pointerType }) =>
          pointerType === "mouse" && pointAt(lineAt(walked), walked)
        }
        dangerouslySetInnerHTML={{ __html: scene.markup }}
      />
      {scene.legend && (
        <ul class="legend" aria-label="Legend" dangerouslySetInnerHTML={{ __html: scene.legend }} />
      )}
      <p class="further">
        {lesson && !route.value.startsWith(lesson) && (
          <a href={`#${lesson}`}>Lesson: {scene.technique?.title}</a>
        )}
        {scene.terms.length > 0 && <span>Words:</span>}
        {scene.terms.map((term) => (
          <a key={term} href={`#/glossary/${encodeURIComponent(term)}`}>
            {term}
          </a>
        ))}
      </p>
    </div>
  );
}
