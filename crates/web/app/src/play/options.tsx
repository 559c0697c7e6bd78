// What the panel offers while it has no message.

import type { CellView } from "ninebit";
import type { JSX } from "preact";
import { DIGITS } from "../board/keys.ts";
import { Button } from "../parts/Button.tsx";
import type { Question } from "./useHelp.ts";

/** The questions that can be asked about `cell`, by their keys. */
export function questionsOn(cell?: CellView): Record<"j" | "s" | "w", Question | undefined> {
  const own = cell && !cell.isGiven ? cell : undefined;
  const isWritten = own && (own.digit !== null || own.candidates.length > 0);
  return {
    j: isWritten ? { kind: "check", cell: own.name } : undefined,
    s: own && { kind: "hint", cell: own.name },
    w: own && { kind: "why", cell: own.name },
  };
}

interface CellProps {
  cell?: CellView;
  isDigitFirst: boolean;
  onOrder(): void;
  onAsk(question: Question): void;
}

export function CellOptions({ cell, isDigitFirst, onOrder, onAsk }: CellProps): JSX.Element {
  const { j, s, w } = questionsOn(cell);
  const offer = (label: string, question?: Question) => (
    <Button isDisabled={!question} onClick={() => question && onAsk(question)}>
      {label}
    </Button>
  );
  return (
    <div class="options">
      <div class="chips">
        {offer("Check cell", j)}
        {offer("Solve cell", s)}
        {offer("Why not…", w)}
      </div>
      <label class="option">
        <input type="checkbox" class="switch" checked={isDigitFirst} onChange={onOrder} />
        Digit first
      </label>
    </div>
  );
}

interface ColourProps {
  coloured?: number;
  onChoose(digit?: number): void;
}

export function ColourOptions({ coloured, onChoose }: ColourProps): JSX.Element {
  return (
    <div class="options">
      <p class="quiet">Colour cells, or the marks of one digit.</p>
      <div class="chips targets">
        <Button isPressed={!coloured} onClick={() => onChoose(undefined)}>
          Cells
        </Button>
        {DIGITS.map((digit) => (
          <Button
            key={digit}
            label={`Marks of ${digit}`}
            isPressed={digit === coloured}
            onClick={() => onChoose(digit)}
          >
            {digit}
          </Button>
        ))}
      </div>
    </div>
  );
}
