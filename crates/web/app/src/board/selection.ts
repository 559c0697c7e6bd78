// Choosing cells, by pointer and by keyboard.

import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { arrowOf, letterOf, useKeys } from "./keys.ts";

/** The indexes of the chosen cells, with the cursor last, and what chooses others. */
export type Selection = [indexes: number[], select: (indexes: number[]) => void];

/** A finger that slips this far over a line, as a share of a cell, has not reached the next cell. */
const MARGIN = 0.2;

interface Options {
  allowsSeveral?: boolean;
  /** Called when a tap or a drag on the board ends. */
  onRelease?(indexes: number[]): void;
}

type Handlers = Record<`onPointer${"Down" | "Move" | "Up"}`, (event: PointerEvent) => void>;

/** Listens to the arrows, and returns the handlers for `grid`. */
export function useSelecting(
  grid: RefObject<HTMLElement | null>,
  [chosen, select]: Selection,
  { allowsSeveral, onRelease }: Options,
): Handlers {
  const dragged = useRef<number[] | null>(null);
  const withCursor = (indexes: number[], index: number) => [
    ...indexes.filter((it) => it !== index),
    index,
  ];

  useKeys((event) => {
    if (allowsSeveral && (event.ctrlKey || event.metaKey) && letterOf(event) === "a") {
      select([...Array(81).keys()]);
      return true;
    }
    const arrow = arrowOf(event);
    if (!arrow || (event.target as Element).matches("[type=range]")) return false;
    const cursor = chosen.at(-1);
    const next = cursor === undefined ? 0 : moved(cursor, arrow);
    select(allowsSeveral && event.shiftKey ? withCursor(chosen, next) : [next]);
    grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]")[next]?.focus();
    return true;
  });

  const drag = (indexes: number[]) => {
    dragged.current = indexes;
    select(indexes);
  };
  return {
    onPointerDown(event) {
      const index = indexAt(grid.current, event, 0);
      if (index === null || event.button !== 0 || !event.isPrimary) return;
      const isAdding = allowsSeveral && (event.shiftKey || event.ctrlKey || event.metaKey);
      if (!isAdding) drag([index]);
      else if (chosen.includes(index)) select(chosen.filter((it) => it !== index));
      else drag([...chosen, index]);
    },
    onPointerMove(event) {
      if (event.buttons === 0) dragged.current = null;
      const index = indexAt(grid.current, event, MARGIN);
      if (!allowsSeveral || !dragged.current || index === null) return;
      if (!dragged.current.includes(index)) drag([...dragged.current, index]);
    },
    onPointerUp() {
      if (dragged.current) onRelease?.(dragged.current);
      dragged.current = null;
    },
  };
}

function moved(index: number, [down, right]: [number, number]): number {
  const [row, column] = [Math.floor(index / 9), index % 9];
  return ((row + down + 9) % 9) * 9 + ((column + right + 9) % 9);
}

/** The cell under the pointer, unless that is within `margin` of its edge. */
function indexAt(grid: HTMLElement | null, event: PointerEvent, margin: number): number | null {
  if (!grid) return null;
  const { left, top, width, height } = grid.getBoundingClientRect();
  const [x, y] = [(9 * (event.clientX - left)) / width, (9 * (event.clientY - top)) / height];
  const isInside = (at: number) => at >= 0 && at < 9 && at % 1 >= margin && at % 1 <= 1 - margin;
  return isInside(x) && isInside(y) ? 9 * Math.floor(y) + Math.floor(x) : null;
}
