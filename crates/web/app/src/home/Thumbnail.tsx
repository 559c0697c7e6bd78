import type { CellView } from "ninebit";
import type { JSX } from "preact";

/** A small picture of a board. With no `cells` it is empty. */
export function Thumbnail({ cells = [] }: { cells?: CellView[] }): JSX.Element {
  const lines = (at: number[]) => at.map((it) => `M${it} 0v90M0 ${it}h90`).join("");
  return (
    <svg class="thumbnail" viewBox="0 0 90 90" aria-hidden="true">
      <path class="cells" d={lines([10, 20, 40, 50, 70, 80])} />
      <path class="boxes" d={lines([30, 60])} />
      {cells.map(
        ({ name, digit, isGiven }, index) =>
          digit && (
            <text
              key={name}
              class={isGiven ? undefined : "own"}
              x={10 * (index % 9) + 5}
              y={10 * Math.floor(index / 9) + 7.8}
            >
              {digit}
            </text>
          ),
      )}
    </svg>
  );
}
