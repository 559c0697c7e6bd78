// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square and equal
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and not their rows

import type { CellView, Scene } from "ninebit";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { viewOf } from "../engine/borrow.ts";
import { DIGITS, useKeys } from "./keys.ts";

/** The index of the chosen cell, if there is one, and what chooses another. */
export type Selection = [index: number | null, select: (index: number) => void];

interface Props {
  /** What the board shows, unless it has a scene. */
  cells?: CellView[];
  scene?: Scene | null;
  selection: Selection;
  /** The names of the cells to check. */
  flagged?: string[];
  highlighted?: number | null;
  /** Whether the scene has masks in place of its candidates. */
  showsBits?: boolean;
}

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
};

/** The grid. A scene is drawn beneath its cells, which then only take the pointer and the focus. */
export function Board({
  scene,
  selection: [selected, select],
  showsBits,
  ...props
}: Props): JSX.Element {
  const drawn = useMemo(() => scene && viewOf(scene.position).cells, [scene]);
  const cells = drawn ?? props.cells ?? viewOf(".".repeat(81)).cells;
  const grid = useRef<HTMLDivElement>(null);

  useKeys((event) => {
    const arrow = ARROWS[event.key];
    // In the panel, the arrows scroll.
    if (!arrow || event.altKey || (event.target as Element).matches(".panel, [type=range]"))
      return false;
    const [row, column] = [Math.floor((selected ?? 0) / 9), (selected ?? 0) % 9];
    const next = selected === null ? 0 : ((row + arrow[0]) % 9) * 9 + ((column + arrow[1]) % 9);
    select(next);
    grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]")[next]?.focus();
    return true;
  });

  const chosenUnits: string[] = cells[selected ?? -1]?.units ?? [];
  const draw = (cell: CellView, index: number) => {
    const isFlagged = props.flagged?.includes(cell.name) ?? false;
    return (
      <div
        key={cell.name}
        role="gridcell"
        tabIndex={index === (selected ?? 0) ? 0 : -1}
        aria-selected={index === selected}
        aria-label={spoken(cell, isFlagged)}
        data-cell={cell.name}
        data-given={cell.isGiven || undefined}
        data-near={cell.units.some((unit) => chosenUnits.includes(unit)) || undefined}
        data-wrong={cell.clashes || isFlagged || undefined}
        onFocus={() => select(index)}
        onPointerDown={() => select(index)}
      >
        {!scene && <Content cell={cell} highlighted={props.highlighted} />}
      </div>
    );
  };
  return (
    <div class="sudoku" data-scene={scene ? (showsBits ? "bits" : "digits") : undefined}>
      {scene ? (
        <div aria-hidden="true" dangerouslySetInnerHTML={{ __html: scene.board }} />
      ) : (
        ["columns", "rows"].map((side) => (
          <div key={side} class={`numbers ${side}`} aria-hidden="true">
            {DIGITS.map((number) => (
              <span key={number}>{number}</span>
            ))}
          </div>
        ))
      )}
      <div ref={grid} role="grid" aria-label="Sudoku">
        {DIGITS.map((number, row) => (
          <div key={number} role="row">
            {cells.slice(9 * row, 9 * row + 9).map((cell, column) => draw(cell, 9 * row + column))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Content({
  cell,
  highlighted,
}: {
  cell: CellView;
  highlighted?: number | null;
}): JSX.Element {
  const written = (digit: number) => (digit === highlighted ? <mark>{digit}</mark> : digit);
  if (cell.digit) return <span class="digit">{written(cell.digit)}</span>;
  return (
    <span class="marks">
      {DIGITS.map((digit) => (
        <span key={digit} class={cell.candidates.includes(digit) ? undefined : "note"}>
          {cell.marks.includes(digit) && written(digit)}
        </span>
      ))}
    </span>
  );
}

function spoken(
  { units: [row, column], digit, isGiven, notes, candidates, clashes }: CellView,
  isFlagged: boolean,
): string {
  const marks = Object.entries({ candidates, notes })
    .filter(([, digits]) => digits.length > 0)
    .map(([kind, digits]) => `${kind} ${digits.join(" ")}`);
  const content = digit ? `${digit}${isGiven ? ", given" : ""}` : marks.join(", ") || "blank";
  return `${row}, ${column}: ${content}${clashes ? ", clashes" : ""}${isFlagged ? ", check this" : ""}`;
}
