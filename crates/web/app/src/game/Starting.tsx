// The screens that lead on to a game.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deliver } from "../bring/inbox.ts";
import { useJob } from "../engine/useJob.ts";
import { Frame, HOME, Missing } from "../parts/Frame.tsx";
import { capitalized } from "../parts/text.ts";
import { Waiting } from "../parts/Waiting.tsx";
import { go } from "../route.ts";
import { resumeGame } from "../storage/games.ts";
import { DAILY_GRADE, dailyTitle, dayOf, GRADES, seedOf, today } from "./kinds.ts";

/** `kind` is a grade, or `daily`. That is of today, unless `day` is the seed of another. */
export function Start({ kind, day }: { kind: string; day?: string }): JSX.Element {
  const isDaily = kind === "daily";
  const [seed] = useState(
    isDaily ? Number(day ?? today.peek()) : Math.floor(Math.random() * 2 ** 48),
  );
  const isDay = isDaily && seedOf(dayOf(seed)) === seed;
  const grade = isDay ? DAILY_GRADE : GRADES.find((grade) => grade === kind);
  const job = useJob("generate", grade ? [seed, grade] : null);
  const title = isDaily ? dailyTitle(seed) : `${capitalized(kind)} puzzle`;
  useEffect(() => {
    if (!job.value) return;
    go(`/game/${resumeGame(job.value.puzzle, title, isDaily ? seed : undefined)}`, "replace");
  }, [job.value]);
  if (!grade) return <Missing>There is no such grade or day.</Missing>;
  return (
    <Frame kind="page" title={title} back={HOME}>
      <Waiting job={job} doing="Making a puzzle" />
    </Frame>
  );
}

/** A link with anything wrong in its puzzle goes where that can be shown and mended. */
export function OpenLink({ link }: { link: string }): JSX.Element {
  const job = useJob("check", [link]);
  useEffect(() => {
    if (job.value === null || job.value?.status === "mistake") {
      go(`/game/${resumeGame(link, "Shared puzzle")}`, "replace");
    } else if (job.value || job.error) {
      void deliver(link, "replace");
    }
  }, [job.value, job.error, link]);
  return (
    <Frame kind="page" title="Shared puzzle" back={HOME}>
      <Waiting job={job} doing="Opening the link" />
    </Frame>
  );
}
