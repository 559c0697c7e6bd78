// What a key of the pad does to the chosen cells. Where they all have it already, it takes it away.

import type { CellView, MarkKind } from "ninebit";
import type { Pen } from "../board/controls.tsx";
import type { SavedGame } from "../storage/games.ts";
import { paint, play } from "../storage/moves.ts";
import { settings } from "../storage/settings.ts";

export interface Stroke {
  game: SavedGame;
  cells: CellView[];
  pen: Pen;
  /** The digit whose marks the colours go on, or none for whole cells. */
  coloured?: number;
}

export function write(stroke: Stroke, digit: number): void {
  const { game, cells, pen } = stroke;
  const [cell] = cells;
  if (pen === "colour") {
    const keys = colourKeys(stroke);
    const colour = keys.every((key) => game.record.colours[key] === digit) ? 0 : digit;
    paint(game.id, Object.fromEntries(keys.map((key) => [key, colour])));
  } else if (pen !== "digit" || cells.length > 1) {
    // Nobody means one digit for several cells.
    toggleMarks(stroke, digit, pen === "candidates" ? pen : "notes");
  } else if (cell?.digit === digit) {
    play(game.id, (game) => game.erase(cell.name));
  } else if (cell) {
    const way = settings().tidiesMarks ? "place" : "enter";
    play(game.id, (game) => game[way](cell.name, digit));
  }
}

/** Erases the digits, or else the marks, or else the colours. With the colour pen, it is only those. */
export function erase(stroke: Stroke): void {
  const { game, cells, pen } = stroke;
  const entries = cells.filter((cell) => cell.digit && !cell.isGiven);
  const written = entries.length > 0 ? entries : cells.filter((cell) => cell.marks.length > 0);
  if (pen !== "colour" && written.length > 0) {
    play(game.id, (game) => written.map((cell) => game.erase(cell.name)));
    return;
  }
  const isChosen = (key: string) => cells.some((cell) => key.startsWith(cell.name));
  const keys = Object.keys(game.record.colours).filter(isChosen);
  paint(game.id, Object.fromEntries(keys.map((key) => [key, 0])));
}

function toggleMarks({ game, cells }: Stroke, digit: number, kind: MarkKind): void {
  const blanks = cells.filter((cell) => cell.digit === null);
  const lacking = blanks.filter((cell) => !cell[kind].includes(digit));
  const toggled = lacking.length > 0 ? lacking : blanks;
  play(game.id, (game) => toggled.map((cell) => game.toggleMark(cell.name, digit, kind)));
}

function colourKeys({ cells, coloured }: Stroke): string[] {
  if (!coloured) return cells.map((cell) => cell.name);
  return cells
    .filter((cell) => cell.marks.includes(coloured))
    .map((cell) => `${cell.name}=${coloured}`);
}
