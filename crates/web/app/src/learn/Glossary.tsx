import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useJob } from "../engine/useJob.ts";
import { Button } from "../parts/Button.tsx";
import { Frame } from "../parts/Frame.tsx";
import { capitalized } from "../parts/text.ts";
import { Waiting } from "../parts/Waiting.tsx";

/** `wanted` is the term to scroll to, as it stands in the address. */
export function Glossary({ wanted }: { wanted?: string }): JSX.Element {
  const course = useJob("course", []);
  useLayoutEffect(() => {
    document.querySelector(".wanted")?.scrollIntoView({ block: "center" });
  }, [course.value, wanted]);
  return (
    <Frame kind="page" title="Glossary" back={["#/learn", "All lessons"]}>
      <Waiting job={course} doing="Opening the glossary" />
      <dl class="glossary">
        {course.value?.glossary.map(({ word, meaning }) => {
          const isWanted = encodeURIComponent(word) === wanted;
          return (
            <div key={word} class={isWanted ? "wanted" : undefined}>
              <dt>{capitalized(word)}</dt>
              <dd>{meaning}</dd>
              {isWanted && history.length > 1 && (
                <dd>
                  <Button isOnce onClick={() => history.back()}>
                    Back to where I was
                  </Button>
                </dd>
              )}
            </div>
          );
        })}
      </dl>
    </Frame>
  );
}
