import type { CellView } from "ninebit";
import type { JSX } from "preact";
import { Button } from "../parts/Button.tsx";
import { counted } from "../parts/text.ts";
import { stored } from "../storage/store.ts";
import type { Draft } from "./draft.ts";
import { PICTURE_KEY } from "./pictures.ts";

interface Props {
  picture: NonNullable<Draft["picture"]>;
  cells: CellView[];
  /** The index of the chosen cell. */
  cursor: number;
  onConfirm(cells: string[]): void;
}

/** The straightened picture with its doubtful cells marked, and the chosen cell of it from close up. */
export function Comparison({ picture, cells, cursor, onConfirm }: Props): JSX.Element {
  const { doubtful, settled } = picture;
  const [number, address] = stored(PICTURE_KEY)?.split(" ") ?? [];
  const image = Number(number) === picture.number && <image href={address} width={9} height={9} />;
  const at = (index: number) => ({ x: index % 9, y: Math.floor(index / 9) });
  const { x, y } = at(Math.min(cursor, 80));
  const name = cells[cursor]?.name ?? "";
  return (
    <>
      <div class="comparison">
        <svg viewBox="0 0 9 9" role="img" aria-label="The picture, straightened">
          {image}
          {cells.map(
            ({ name }, index) =>
              doubtful.includes(name) && (
                <rect key={name} class="doubt" {...at(index)} width={1} height={1} />
              ),
          )}
          <rect x={x} y={y} width={1} height={1} />
        </svg>
        <svg
          viewBox={`${x - 0.1} ${y - 0.1} 1.2 1.2`}
          role="img"
          aria-label={`${name} in the picture`}
        >
          {image}
        </svg>
        {doubtful.length > 0 && (
          <div>
            <p role="status">{counted(doubtful.length, "cell")} to check</p>
            <Button
              class="primary"
              isDisabled={!doubtful.includes(name)}
              isOnce
              onClick={() => onConfirm([name])}
            >
              It is right
            </Button>
            <Button onClick={() => onConfirm(doubtful)}>All are right</Button>
          </div>
        )}
      </div>
      {settled.length > 0 && (
        <p class="quiet">
          The rules of Sudoku settled what was hard to make out in {settled.join(", ")}.
        </p>
      )}
    </>
  );
}
