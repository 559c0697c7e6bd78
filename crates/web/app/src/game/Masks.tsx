import type { CellMasks, CellView, Mask } from "ninebit";
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { Caption } from "../board/Caption.tsx";
import { DIGITS } from "../board/keys.ts";
import { viewOf } from "../engine/game.ts";
import { useJob } from "../engine/useJob.ts";
import { Panel } from "../parts/Panel.tsx";
import { usePlace } from "../parts/place.ts";
import { Stepper } from "../parts/Stepper.tsx";
import { capitalized } from "../parts/text.ts";
import { Waiting } from "../parts/Waiting.tsx";
import type { ViewProps } from "./view.ts";

export function Masks({ game, selection: [chosen, select] }: ViewProps): JSX.Element {
  const job = useJob("passes", [game.positionLink]);
  const passes = job.value ?? [];
  const [index, show] = usePlace(`pass ${game.positionLink}`, 0);
  const pass = passes[index];
  const at =
    chosen.at(-1) ??
    Math.max(
      0,
      game.view.cells.findIndex((cell) => cell.digit === null),
    );
  const [cell, masks] = [pass && viewOf(pass.position).cells[at], pass?.masks[at]];
  return (
    <>
      <Board
        cells={game.view.cells}
        scene={pass}
        showsBits
        shadesUnits
        selection={[[at], select]}
      />
      <Panel
        place={index}
        controls={<Stepper count={passes.length} index={index} onChange={show} />}
      >
        <Waiting job={job} doing="Working out the masks" />
        {cell && masks && <Sum cell={cell} masks={masks} />}
        {pass && <Caption scene={pass} />}
        <p class="quiet">
          A mask has a bit for each digit, from 9 down to 1, which is 1 if a row, column or box
          still lacks it. The AND of a blank's three masks is its candidates. Choose any cell, and
          step through the passes.
        </p>
      </Panel>
    </>
  );
}

function Sum({ cell, masks }: { cell: CellView; masks: CellMasks }): JSX.Element {
  const rows: [string, Mask][] = masks.units.map((mask, index) => [
    capitalized(cell.units[index] ?? ""),
    mask,
  ]);
  if (cell.digit === null) rows.push(["AND", masks.and]);
  if (cell.digit === null && masks.candidates.bits !== masks.and.bits)
    rows.push(["Still open", masks.candidates]);
  return (
    <table class="sum">
      <thead>
        <tr>
          <th scope="col">
            {cell.name}
            {cell.digit && ` is ${cell.digit}`}
          </th>
          {[...DIGITS].reverse().map((digit) => (
            <th key={digit} scope="col">
              {digit}
            </th>
          ))}
          <th scope="col">Digits</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, { bits, digits }]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {[...bits].map((bit, place) => (
              <td key={place} data-bit={bit}>
                {bit}
              </td>
            ))}
            <td>{digits.join("") || "none"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
