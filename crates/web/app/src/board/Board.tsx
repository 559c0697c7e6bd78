// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square and equal
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and not their rows

import type { CellView, Scene } from "ninebit";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { viewOf } from "../engine/game.ts";
import type { Colours } from "../storage/games.ts";
import { Content, NotesOverScene, spoken } from "./Content.tsx";
import { DIGITS } from "./keys.ts";
import { markLines, pointing } from "./pointing.ts";
import { type Selection, useSelecting } from "./selection.ts";

interface Props {
  /** What the board shows, unless it has a scene. */
  cells?: CellView[];
  scene?: Scene | null;
  /** Whether the marks of `cells` stay in view over the scene. */
  keepsMarks?: boolean;
  /** Whether the scene has masks in place of its candidates. */
  showsBits?: boolean;
  selection: Selection;
  allowsSeveral?: boolean;
  onRelease?(indexes: number[]): void;
  /** The names of the cells to check. */
  flagged?: string[];
  highlighted?: number;
  colours?: Colours;
  shadesUnits?: boolean;
  hidesClashes?: boolean;
}

/** The grid. A scene is drawn beneath its cells, which then take the pointer and the focus. */
export function Board({
  scene,
  selection,
  colours = {},
  highlighted,
  ...props
}: Props): JSX.Element {
  const link = scene?.position ?? (props.cells ? undefined : ".".repeat(81));
  const drawn = useMemo(() => (link ? viewOf(link).cells : undefined), [link]);
  const cells = drawn ?? props.cells ?? [];
  const [grid, picture] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const handlers = useSelecting(grid, selection, props);
  const pointed = pointing.value;
  useLayoutEffect(() => markLines(picture.current, pointed));

  const [chosen, select] = selection;
  const shaded =
    props.shadesUnits && chosen.length === 1 ? cells[chosen[0] ?? 0]?.units : undefined;
  const contentOf = (cell: CellView, index: number) => {
    if (!scene) return <Content cell={cell} highlighted={highlighted} colours={colours} />;
    const own = props.cells?.[index];
    if (!props.keepsMarks || !own || cell.digit) return null;
    const isTaken = cell.marks.length > 0 || scene.marked.includes(cell.name);
    if (isTaken) return <NotesOverScene notes={own.notes} drawn={cell.marks} />;
    return <Content cell={own} colours={colours} />;
  };
  const draw = (cell: CellView, index: number) => {
    const isFlagged = props.flagged?.includes(cell.name) ?? false;
    const clashes = cell.clashes && !props.hidesClashes;
    const notes = (props.keepsMarks && props.cells?.[index]?.notes) || cell.notes;
    return (
      <div
        key={cell.name}
        role="gridcell"
        tabIndex={index === (chosen.at(-1) ?? 0) ? 0 : -1}
        aria-selected={chosen.includes(index)}
        aria-label={spoken({ ...cell, notes, clashes }, isFlagged, colours)}
        data-cell={cell.name}
        data-given={cell.isGiven || undefined}
        data-near={cell.units.some((unit) => shaded?.includes(unit)) || undefined}
        data-same={(!scene && cell.digit === highlighted) || undefined}
        data-wrong={clashes || isFlagged || undefined}
        data-lit={pointed.cells.includes(cell.name) || undefined}
        onFocus={({ currentTarget }) =>
          currentTarget.matches(":focus-visible") && chosen.length === 0 && select([index])
        }
      >
        {colours[cell.name] && !scene && <i data-colour={colours[cell.name]} />}
        {contentOf(cell, index)}
      </div>
    );
  };
  return (
    <div class="sudoku" data-scene={scene ? (props.showsBits ? "bits" : "digits") : undefined}>
      {scene ? (
        <div ref={picture} aria-hidden="true" dangerouslySetInnerHTML={{ __html: scene.board }} />
      ) : (
        ["columns", "rows"].map((side) => (
          <div key={side} class={`numbers ${side}`} aria-hidden="true">
            {DIGITS.map((number) => (
              <span key={number}>{number}</span>
            ))}
          </div>
        ))
      )}
      <div
        key="grid"
        ref={grid}
        role="grid"
        aria-label="Sudoku"
        aria-multiselectable={props.allowsSeveral}
        {...handlers}
      >
        {DIGITS.map((number, row) => (
          <div key={number} role="row">
            {cells.slice(9 * row, 9 * row + 9).map((cell, column) => draw(cell, 9 * row + column))}
          </div>
        ))}
      </div>
    </div>
  );
}
