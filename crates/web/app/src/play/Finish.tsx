import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { useJob } from "../engine/useJob.ts";
import type { ViewProps } from "../game/view.ts";
import { Panel } from "../parts/Panel.tsx";
import { clockTime, usualTime } from "../parts/text.ts";
import { scoreOf } from "../storage/scores.ts";

/** What takes the place of the game once it is won. */
export function Finish({ game, rating }: ViewProps): JSX.Element {
  const { isTimed, seconds, hints, lesson: hinted } = scoreOf(game.id);
  // What was hard is what a hint had to show, or else the hardest step of the puzzle.
  const scenes = useJob("explain", hinted.name ? null : [game.puzzleLink]).value;
  const hardest = scenes?.find((scene) => scene.prominence === "hardest") ?? scenes?.[0];
  const lesson = hinted.name ? hinted : hardest?.technique;
  const figures = {
    "Your time": isTimed ? clockTime(seconds) : "–",
    Usual: rating?.grade ? usualTime(rating.minutes ?? 0) : "–",
    Hints: isTimed || hints > 0 ? hints : "–",
  };
  const controls = (
    <div class="actions even">
      <a class="button" href={`#/learn/${lesson?.name ?? ""}`}>
        {lesson ? `Lesson: ${lesson.title}` : "Lessons"}
      </a>
      <a class="button primary" href={`#/new/${rating?.grade ?? "medium"}`}>
        Play another
      </a>
    </div>
  );
  return (
    <>
      <Board cells={game.view.cells} selection={[[], () => {}]} />
      <Panel controls={controls}>
        <div class="finish" role="status">
          <h2>Solved</h2>
          <dl>
            {Object.entries(figures).map(([label, figure]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
        </div>
      </Panel>
    </>
  );
}
