// The buttons that work the board.

import type { JSX } from "preact";
import { Button } from "../parts/Button.tsx";
import { Icon, type IconName } from "../parts/Icon.tsx";
import { COLOUR_NAMES } from "./Content.tsx";
import { DIGITS } from "./keys.ts";

/** What the pad writes. */
export type Pen = "digit" | "notes" | "candidates" | "colour";

interface PadProps {
  pen?: Pen;
  /** The key that is held, if a digit is chosen before its cells. */
  held?: number;
  /** How many of each digit are still to be written, that of 1 first. */
  left?: number[];
  onDigit(digit: number): void;
}

export function Pad({ pen = "digit", held, left, onDigit }: PadProps): JSX.Element {
  const labelOf = (digit: number, count?: number) =>
    ({
      digit: count === undefined ? `${digit}` : `${digit}, ${count} left`,
      notes: `Note ${digit}`,
      candidates: `Candidate ${digit}`,
      colour: `Colour ${COLOUR_NAMES[digit - 1]}`,
    })[pen];
  return (
    <div class="pad" data-pen={pen}>
      {DIGITS.map((digit) => {
        const count = pen === "digit" ? left?.[digit - 1] : undefined;
        return (
          <Button
            key={digit}
            class={count === 0 ? "done" : undefined}
            label={labelOf(digit, count)}
            isPressed={held === undefined ? undefined : held === digit}
            onClick={() => onDigit(digit)}
          >
            {pen === "colour" ? <i data-colour={digit} /> : digit}
            {count !== undefined && <small>{count || "✓"}</small>}
          </Button>
        );
      })}
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  isDisabled?: boolean;
  isPressed?: boolean;
  isOnce?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, ...props }: ToolProps): JSX.Element {
  return (
    <Button class="bare" {...props}>
      <Icon name={icon} />
      {label}
    </Button>
  );
}
