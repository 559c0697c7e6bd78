// What is written in one cell.

import type { CellView } from "ninebit";
import type { JSX } from "preact";
import type { Colours } from "../storage/games.ts";
import { DIGITS } from "./keys.ts";

/** Each has a pattern too, in `colours.css`. */
export const COLOUR_NAMES = [
  "blue",
  "orange",
  "green",
  "pink",
  "yellow",
  "violet",
  "red",
  "teal",
  "grey",
];

interface Props {
  cell: CellView;
  highlighted?: number;
  colours: Colours;
}

/** A digit, or notes along the corners and candidates in the centre. */
export function Content({ cell, highlighted, colours }: Props): JSX.Element {
  if (cell.digit) return <span class="digit">{cell.digit}</span>;
  const written = (digit: number) => (
    <span
      key={digit}
      data-same={digit === highlighted || undefined}
      data-colour={colours[`${cell.name}=${digit}`]}
    >
      {digit}
    </span>
  );
  const onTop = Math.max(2, Math.ceil(cell.notes.length / 2));
  return (
    <span class="marks">
      <span class="notes">{cell.notes.slice(0, onTop).map(written)}</span>
      <span class="candidates">
        {inRows(cell.candidates).map((row) => (
          <span key={row[0]}>{row.map(written)}</span>
        ))}
      </span>
      <span class="notes">{cell.notes.slice(onTop).map(written)}</span>
    </span>
  );
}

/** More than four digits in a row would run into those of the next cell. */
function inRows(digits: number[]): number[][] {
  const half = Math.ceil(digits.length / 2);
  return digits.length > 4 ? [digits.slice(0, half), digits.slice(half)] : [digits];
}

/** Where a scene has `drawn` candidates, each note is underlined in its digit's own place. */
export function NotesOverScene({
  notes,
  drawn,
}: {
  notes: number[];
  drawn: number[];
}): JSX.Element {
  return (
    <span class="notes-over-scene">
      {DIGITS.map((digit) => (
        <span key={digit} class={notes.includes(digit) ? "noted" : undefined}>
          {notes.includes(digit) && !drawn.includes(digit) && digit}
        </span>
      ))}
    </span>
  );
}

/** The cell, as a screen reader has it. */
export function spoken(cell: CellView, isFlagged: boolean, colours: Colours): string {
  const { name, units, digit, notes, candidates } = cell;
  const colourOf = (key: string) => COLOUR_NAMES[(colours[key] ?? 0) - 1];
  const mark = (digit: number) => `${digit} ${colourOf(`${name}=${digit}`) ?? ""}`.trim();
  const marks = Object.entries({ candidates, notes })
    .filter(([, digits]) => digits.length > 0)
    .map(([kind, digits]) => `${kind} ${digits.map(mark).join(" ")}`);
  const facts = [
    digit ?? (marks.join(", ") || "blank"),
    cell.isGiven && "given",
    colourOf(name),
    cell.clashes && "clashes",
    isFlagged && "check this",
  ];
  return `${units[0]}, ${units[1]}: ${facts.filter(Boolean).join(", ")}`;
}
