import type { Scene } from "ninebit";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useJob } from "../engine/useJob.ts";
import { Icon } from "../parts/Icon.tsx";
import { Caption, Stepper } from "../parts/scenes.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { play, type SavedGame } from "../storage/games.ts";

/** A hint or a check. Either lasts until the position changes. */
export interface Help {
  /** Asks for a hint, or for its next stage. */
  hint(): void;
  check(): void;
  dismiss(): void;
  scene?: Scene;
  flagged?: string[];
  card: JSX.Element | null;
}

interface Request {
  kind: "hint" | "check";
  position: string;
  stage: number;
  picture: number;
}

export function useHelp({ id, positionLink: position }: SavedGame): Help {
  const [request, setRequest] = useState<Request>();
  const asked = request?.position === position ? request : undefined;
  // Or it would come back with an undo.
  if (request && !asked) setRequest(undefined);
  const hintJob = useJob("hint", asked?.kind === "hint" ? [position] : null);
  const checkJob = useJob("check", asked?.kind === "check" ? [position] : null);

  const { stages = [], steps = [], remark } = hintJob.value ?? {};
  // The remark on notes goes with the first hint that has one, and with no later one.
  const [remarkedAt, setRemarkedAt] = useState<string>();
  if (remark && remarkedAt === undefined) setRemarkedAt(position);
  const trouble = hintJob.value?.trouble ?? checkJob.value;
  const scenes = (asked && !trouble && stages[asked.stage]) || [];
  const scene = scenes[asked?.picture ?? 0];
  const hasMore = asked !== undefined && asked.stage + 1 < stages.length;

  const ask = (kind: Request["kind"], stage = 0) =>
    setRequest({ kind, position, stage, picture: 0 });
  const hint = () =>
    asked?.kind !== "hint" ? ask("hint") : hasMore && ask("hint", asked.stage + 1);
  const dismiss = () => setRequest(undefined);
  const apply = () => play(id, (game) => steps.filter((step) => game.apply(step)).length > 0);

  const card = asked && (
    <Card onDismiss={dismiss}>
      <Waiting
        job={asked.kind === "hint" ? hintJob : checkJob}
        doing={asked.kind === "hint" ? "Looking for a hint" : "Checking"}
      />
      {scene && steps.length > 0 && (
        <div class="actions">
          <button type="button" class="primary" onClick={hasMore ? hint : apply}>
            {hasMore ? "Tell me more" : "Apply"}
          </button>
          <Stepper
            count={scenes.length}
            index={asked.picture}
            onChange={(picture) => setRequest({ ...asked, picture })}
          />
        </div>
      )}
      {scene && <Caption scene={scene} />}
      {scene && remarkedAt === position && <p class="quiet">{remark}</p>}
      <p role="status" class={trouble ? "trouble" : undefined}>
        {trouble?.text ?? (checkJob.value === null && "No mistakes so far.")}
      </p>
    </Card>
  );
  return {
    hint,
    check: () => ask("check"),
    dismiss,
    scene,
    flagged: trouble?.cells,
    card: card ?? null,
  };
}

function Card({
  onDismiss,
  children,
}: {
  onDismiss(): void;
  children: ComponentChildren;
}): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.closest(".panel")?.scrollTo(0, 0), []);
  return (
    <div ref={card} class="help">
      <button type="button" class="bare" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </button>
      {children}
    </div>
  );
}
