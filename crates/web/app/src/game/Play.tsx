import type { Game, MarkKind } from "ninebit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Pad, Tool } from "../board/controls.tsx";
import { commandOf, useKeys } from "../board/keys.ts";
import { Panel } from "../parts/Frame.tsx";
import { Icon } from "../parts/Icon.tsx";
import { go } from "../route.ts";
import { play, startGame } from "../storage/games.ts";
import { useHelp } from "./help.tsx";
import type { ViewProps } from "./view.ts";

export function Play({ game, selection, rating }: ViewProps): JSX.Element {
  const { cells, canUndo, canRedo, isWon } = game.view;
  const [selected, select] = selection;
  const cell = cells[selected ?? -1];
  const [isMarking, setMarking] = useState(false);
  // The latest digit to be pressed, which is highlighted unless the chosen cell has its own.
  const [pressed, setPressed] = useState<{ digit: number; at: number | null }>();
  const highlighted =
    pressed && pressed.at === selected && (!cell || cell.isGiven)
      ? pressed.digit
      : (cell?.digit ?? pressed?.digit);
  const help = useHelp(game);

  const move = (make: (game: Game) => boolean) => play(game.id, make);
  const write = (digit: number, isMark: boolean) => {
    setPressed({ digit, at: selected });
    if (cell && !isWon)
      move((game) => (isMark ? game.toggleMark(cell.name, digit) : game.place(cell.name, digit)));
  };
  const erase = () => cell && !isWon && move((game) => game.erase(cell.name));
  const actions = {
    blank: erase,
    backspace: erase,
    undo: () => move((game) => game.undo()),
    redo: () => move((game) => game.redo()),
    notes: () => setMarking(!isMarking),
    hint: help.hint,
    dismiss: () => {
      help.dismiss();
      setPressed(undefined);
    },
  };
  useKeys((event) => {
    const command = commandOf(event);
    if (command && "digit" in command)
      write(command.digit, isMarking !== (command.name === "mark"));
    else if (command) actions[command.name]();
    return command !== undefined;
  });

  return (
    <>
      <Board
        cells={cells}
        scene={help.scene}
        flagged={help.flagged}
        highlighted={isWon ? null : highlighted}
        selection={[isWon ? null : selected, select]}
      />
      <Panel>
        <div class="finish" role="status">
          {isWon && (
            <>
              <h2>
                <Icon name="check" /> Solved
              </h2>
              <p>Every row, column and box is right.</p>
              <div class="actions">
                <a class="button primary" href={`#/new/${rating?.grade ?? "medium"}`}>
                  Play another
                </a>
                <a class="button" href={`#/game/${game.id}/explain`}>
                  See it explained
                </a>
              </div>
            </>
          )}
        </div>
        {!isWon && (
          <>
            {help.card}
            <Pad isForMarks={isMarking} onDigit={(digit) => write(digit, isMarking)} />
            <div class="tools">
              <Tool icon="undo" label="Undo" isDisabled={!canUndo} onClick={actions.undo} />
              <Tool icon="redo" label="Redo" isDisabled={!canRedo} onClick={actions.redo} />
              <Tool icon="erase" label="Erase" onClick={erase} />
              <Tool icon="pencil" label="Notes" isPressed={isMarking} onClick={actions.notes} />
              <Tool icon="fill" label="Fill" onClick={() => move((game) => game.fillMarks())} />
              <Tool icon="check" label="Check" onClick={help.check} />
              <Tool icon="hint" label="Hint" onClick={help.hint} />
            </div>
          </>
        )}
        <More
          onMarkKind={(kind) => move((game) => game.takeMarksAs(kind))}
          onRestart={() => go(`/game/${startGame(game.puzzleLink, game.title)}`)}
        />
      </Panel>
    </>
  );
}

const KEYS = [
  ["Arrows", "Choose a cell"],
  ["1 to 9", "Write a digit, and highlight it"],
  ["Shift and 1 to 9", "Mark a digit, or unmark it"],
  ["Delete", "Erase"],
  ["N", "Turn Notes on or off"],
  ["H", "Ask for a hint, or for more"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["Escape", "Dismiss"],
];

interface MoreProps {
  onRestart(): void;
  onMarkKind(kind: MarkKind): void;
}

function More({ onRestart, onMarkKind }: MoreProps): JSX.Element {
  return (
    <details class="more">
      <summary>How to play</summary>
      <p>
        Fill each row, column and box with 1 to 9. Choose a cell, and then a digit. With Notes on,
        digits are your own notes, which hints and checks leave alone. Fill writes each cell's
        candidates, which are its whole list.
      </p>
      <div class="actions">
        <button type="button" onClick={() => onMarkKind("candidates")}>
          My marks are whole lists
        </button>
        <button type="button" onClick={() => onMarkKind("notes")}>
          My marks are only notes
        </button>
      </div>
      <dl>
        {KEYS.map(([keys, effect]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <button type="button" onClick={onRestart}>
        Start this puzzle again
      </button>
    </details>
  );
}
