// The ways to a new puzzle, each with how the player has done so far.

import type { JSX } from "preact";
import { dailyTitle, dayOf, GRADES, seedOf, today } from "../game/kinds.ts";
import { Icon } from "../parts/Icon.tsx";
import { capitalized, clockTime } from "../parts/text.ts";
import type { SavedGame } from "../storage/games.ts";
import { scoreOf } from "../storage/scores.ts";

/** The puzzles of the last seven days. */
export function Dailies({ games }: { games: SavedGame[] }): JSX.Element {
  const day = (daysLater: number) => {
    const date = dayOf(today.value, daysLater);
    const seed = seedOf(date);
    const game = games.find(({ record }) => record.daily === seed);
    const isDone = game && (game.view.isWon || scoreOf(game.id).isFinished);
    const state = isDone ? "done" : game ? "begun" : "new";
    return (
      <a
        key={seed}
        class={state}
        href={game ? `#/game/${game.id}` : `#/new/daily/${seed}`}
        aria-label={`${dailyTitle(seed)}, ${state}`}
      >
        <span>
          {daysLater === 0 ? "Today" : date.toLocaleDateString(undefined, { weekday: "short" })}
        </span>
        <b>{isDone ? <Icon name="check" /> : date.getDate()}</b>
      </a>
    );
  };
  return (
    <section>
      <h2>Daily puzzles</h2>
      <div class="days">{[-6, -5, -4, -3, -2, -1, 0].map(day)}</div>
    </section>
  );
}

export function Grades({ games }: { games: SavedGame[] }): JSX.Element {
  const scores = games.map(({ id }) => scoreOf(id)).filter((it) => it.isFinished && it.isTimed);
  return (
    <section>
      <h2>New puzzle</h2>
      <div class="grades">
        {GRADES.map((grade, rank) => {
          const times = scores.filter((it) => it.grade === grade).map((it) => it.seconds);
          const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
          return (
            <a key={grade} href={`#/new/${grade}`}>
              <i aria-hidden="true">
                {GRADES.map((other, at) => (
                  <b key={other} class={at <= rank ? "on" : undefined} />
                ))}
              </i>
              <strong>{capitalized(grade)}</strong>
              {times.length > 0 && (
                <>
                  <span>best {clockTime(Math.min(...times))}</span>
                  <span>mean {clockTime(mean)}</span>
                </>
              )}
            </a>
          );
        })}
      </div>
    </section>
  );
}
