import type { Hint, Scene, Trouble } from "ninebit";
import { useEffect } from "preact/hooks";
import { useJob, useJobAhead } from "../engine/useJob.ts";
import type { Job } from "../engine/useWork.ts";
import { usePlace } from "../parts/place.ts";
import type { SavedGame } from "../storage/games.ts";
import { play } from "../storage/moves.ts";
import { scoreOf, updateScore } from "../storage/scores.ts";

/** A hint or a check, of the whole grid or of one cell. `why` waits for its digit, and is then a hint. */
export interface Question {
  kind: "hint" | "check" | "why";
  cell?: string;
  digit?: number;
}

interface Asked extends Question {
  /** It lasts until this changes. */
  position: string;
  /** The number of the picture on show. */
  picture: number;
}

export interface Help {
  asked?: Asked;
  job: Job<unknown>;
  trouble?: Trouble;
  scene?: Scene;
  remark?: string;
  ask(question: Question): void;
  /** Shows the next picture of the hint, if it has one. */
  more?(): void;
  back?(): void;
  /** Takes all the steps of the hint, once they have all been shown. */
  apply?(): void;
  dismiss(): void;
}

/** The hints that have been counted, so that asking for one again costs nothing. */
const counted = new Set<string>();

export function useHelp({ id, positionLink: position }: SavedGame): Help {
  const [latest, setAsked] = usePlace<Asked | undefined>(`help ${id}`, undefined);
  const asked = latest?.position === position ? latest : undefined;
  // Or it would come back with an undo.
  if (latest && !asked) setAsked(undefined);
  const hintJob = useJob(
    "hint",
    asked?.kind === "hint" ? [position, asked.cell, asked.digit] : null,
  );
  useJobAhead("hint", [position, undefined, undefined]);
  const checkJob = useJob("check", asked?.kind === "check" ? [position] : null);
  const hint = hintJob.value;
  const trouble = hint?.trouble ?? checkJob.value ?? undefined;

  // The remark on notes goes with the first hint that has one, and with no later one.
  const [remarkedAt, setRemarkedAt] = usePlace(`remark ${id}`, "");
  if (hint?.remark && !remarkedAt) setRemarkedAt(position);
  useEffect(() => {
    if (hint) count(id, `${id} ${position} ${asked?.cell}`, hint);
  }, [hint]);

  // Who asks about one cell knows where to look already.
  const stages = asked?.cell ? hint?.stages.slice(-1) : hint?.stages;
  const pictures = (!trouble && stages?.flat()) || [];
  const picture = asked?.picture ?? 0;
  const turnTo = (picture: number) =>
    asked && pictures[picture] && (() => setAsked({ ...asked, picture }));
  const apply = () => play(id, (game) => hint?.steps.map((step) => game.apply(step)));
  return {
    asked,
    job: asked?.kind === "hint" ? hintJob : checkJob,
    trouble,
    scene: pictures[picture],
    remark: (picture === 0 && remarkedAt === position && hint?.remark) || undefined,
    ask: (question) => setAsked({ ...question, position, picture: 0 }),
    more: turnTo(picture + 1),
    back: turnTo(picture - 1),
    apply: picture === pictures.length - 1 && hint?.steps.length ? apply : undefined,
    dismiss: () => setAsked(undefined),
  };
}

function count(id: string, key: string, { steps, stages }: Hint): void {
  const score = scoreOf(id);
  if (steps.length === 0 || score.isFinished || counted.has(key)) return;
  counted.add(key);
  const advanced = stages.at(-1)?.find((scene) => scene.technique && scene.prominence !== "single");
  updateScore(id, { hints: score.hints + 1, lesson: advanced?.technique ?? score.lesson });
}
