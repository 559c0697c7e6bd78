import type { JSX } from "preact";
import type { Game } from "../engine/game.ts";
import { Button } from "../parts/Button.tsx";
import type { SavedGame } from "../storage/games.ts";
import { play } from "../storage/moves.ts";

const KEYS = [
  ["Arrows", "Choose a cell, or with Shift several"],
  ["Ctrl+A", "Choose every cell"],
  ["1 to 9", "Write, or clear"],
  ["Shift and 1 to 9", "A note"],
  ["Alt and 1 to 9", "A candidate"],
  ["Delete", "Erase"],
  ["N, M, C", "Notes, Centre, Colour"],
  ["F, K", "Fill, Check"],
  ["H, A", "A hint or more of it, and Apply"],
  ["J, S, W", "Check cell, Solve cell, Why not"],
  ["B", "Go back to before a mistake that a check has found"],
  ["D, P", "Digit first, Pause"],
  ["Ctrl+Z, Ctrl+Y", "Undo, Redo"],
  ["Escape", "Dismiss"],
];

/** The rarer moves, and how to play. */
export function GameOptions({ game, onDone }: { game: SavedGame; onDone(): void }): JSX.Element {
  const move = (make: (game: Game) => boolean) => () => {
    play(game.id, make);
    onDone();
  };
  return (
    <>
      <h3>This game</h3>
      <Button onClick={move((it) => it.takeMarksAs("candidates"))}>My marks are whole lists</Button>
      <Button onClick={move((it) => it.takeMarksAs("notes"))}>My marks are only notes</Button>
      <Button onClick={move((it) => it.restart())}>Start this puzzle again</Button>
      <p class="quiet">Undo takes any of these back.</p>
      <h3>How to play</h3>
      <p>
        Fill each row, column and box with 1 to 9. Choose a cell, and then a digit. The same digit
        again clears it. Drag to choose several cells.
      </p>
      <p>
        Notes go in the corners, and hints and checks leave them alone. Centre writes candidates,
        which are all the digits that a cell may take, and Fill writes them for you.
      </p>
      <dl class="facts">
        {KEYS.map(([keys, effect]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
