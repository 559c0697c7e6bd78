// Moves in a stored game. Each starts from what is stored, which another tab may just have changed.

import { borrow, type Game } from "../engine/game.ts";
import { type Colours, load, type SavedGame, type StoredGame, save, savedGame } from "./games.ts";

let hasAskedToKeep = false;

/** Makes all the moves of `make` as one, which a single undo takes back. */
export function play(id: string, make: (game: Game) => unknown): void {
  change(id, (record, game) => {
    const hasChanged = borrow(game.copy(), (draft) => {
      make(draft);
      return game.adopt(draft);
    });
    return hasChanged && { ...record, undo: [...record.undo, "game"], redo: [] };
  });
}

/** Gives cells or marks these colours, as one move. */
export function paint(id: string, colours: Colours): void {
  change(id, (record) => {
    const [painted, replaced] = repaint(record.colours, colours);
    const hasChanged = Object.entries(colours).some(([key, colour]) => replaced[key] !== colour);
    return (
      hasChanged && { ...record, colours: painted, undo: [...record.undo, replaced], redo: [] }
    );
  });
}

export function undo(id: string): void {
  change(id, (record, game) => travel(record, game, "undo"));
}

export function redo(id: string): void {
  change(id, (record, game) => travel(record, game, "redo"));
}

export function can({ record, view }: SavedGame, way: "undo" | "redo"): boolean {
  if (record[way].length > 0) return true;
  return way === "undo" ? view.canUndo : view.canRedo && record.undo.length === 0;
}

/** Undoes moves until no mistake is left. Redo brings them back. */
export function undoMistakes(id: string): void {
  change(id, (record, game) => {
    let [earlier, moves] = [record, game.movesSinceMistake() ?? 0];
    while (moves > 0) {
      if ((earlier.undo.at(-1) ?? "game") === "game") moves--;
      earlier = travel(earlier, game, "undo") || earlier;
    }
    return earlier;
  });
}

/** Takes the latest move of one list, and puts its opposite on the other. */
function travel(record: StoredGame, game: Game, way: "undo" | "redo"): StoredGame | false {
  const back = way === "undo" ? "redo" : "undo";
  const move = record[way].at(-1) ?? "game";
  const rest = { ...record, [way]: record[way].slice(0, -1) };
  if (move === "game") return game[way]() && { ...rest, [back]: [...record[back], move] };
  const [colours, replaced] = repaint(record.colours, move);
  return { ...rest, colours, [back]: [...record[back], replaced] };
}

function repaint(old: Colours, changes: Colours): [painted: Colours, replaced: Colours] {
  const painted = Object.entries({ ...old, ...changes }).filter(([, colour]) => colour > 0);
  const replaced = Object.keys(changes).map((key) => [key, old[key] ?? 0]);
  return [Object.fromEntries(painted), Object.fromEntries(replaced)];
}

/** Saves the record that `work` returns, with the game as it leaves it. */
function change(id: string, work: (record: StoredGame, game: Game) => StoredGame | false): void {
  const saved = savedGame(id);
  if (saved === null || "error" in saved) return;
  borrow(load(saved.record), (game) => {
    const record = work(saved.record, game);
    if (record) save(id, record, game);
  });
  // A browser may clear the storage of a site that has not asked. Some ask the player in turn, so this
  // waits until there is something to keep.
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}
