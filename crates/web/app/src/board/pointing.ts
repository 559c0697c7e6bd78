// What the reader of a caption points at, which the board then lights.

import { signal } from "@preact/signals";

export interface Pointing {
  /** The names of cells. */
  cells: string[];
  /** The number of a line of the caption. */
  line?: number;
  /** The line up to which a chain has been walked. Later ones are faint. */
  walked?: number;
}

export const pointing = signal<Pointing>({ cells: [] });

/** Marks each part of a picture, or line of a caption, as the one pointed at or as still to come. */
export function markLines(within: Element | null, { line, walked }: Pointing): void {
  for (const part of within?.querySelectorAll("[data-line]") ?? []) {
    const own = Number(part.getAttribute("data-line"));
    part.classList.toggle("now", own === line);
    part.classList.toggle("later", own > (walked ?? own));
  }
}
