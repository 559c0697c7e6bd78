// Keys, named so that they work on any layout.

import { useLayoutEffect } from "preact/hooks";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Offers `take` each key that is not typed into a field or a dialog. It says whether it took it. */
export function useKeys(take: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const isTyped = (event.target as Element).closest?.(
        "textarea, select, input[type=text], dialog",
      );
      if (!isTyped && !event.defaultPrevented && take(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** The digit on a key, from 0 to 9. It goes by the key's place, as some layouts need Shift for digits. */
export function digitOf(event: KeyboardEvent): { digit: number; isShifted: boolean } | undefined {
  const [, row, placed] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const typed = /^\d$/.exec(event.key)?.[0];
  if (row === "Numpad" && !typed) {
    // With Num Lock on, Windows reports Shift and a digit as an arrow with no Shift.
    const isShifted = event.getModifierState("NumLock");
    return isShifted ? { digit: Number(placed), isShifted } : undefined;
  }
  const digit = typed ?? placed;
  return digit ? { digit: Number(digit), isShifted: event.shiftKey } : undefined;
}

/** The key's name in lower case. A letter of another alphabet counts as the Latin one in its place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key);
  return (isLatin ? key : (/^Key([A-Z])$/.exec(code)?.[1] ?? key)).toLowerCase();
}

/** A key with its modifier, such as `h`, `escape` or `ctrl+z`. */
export function shortcutOf(event: KeyboardEvent): string {
  if (event.altKey) return "";
  if (!event.ctrlKey && !event.metaKey) return letterOf(event);
  return `ctrl+${event.shiftKey ? "shift+" : ""}${letterOf(event)}`;
}

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function arrowOf(event: KeyboardEvent): [down: number, right: number] | undefined {
  return event.altKey || digitOf(event) ? undefined : ARROWS[event.key];
}
