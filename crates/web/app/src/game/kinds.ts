// The kinds of new puzzle.

import type { Grade } from "ninebit";

export const GRADES: { grade: Grade; text: string }[] = [
  { grade: "easy", text: "Scanning is enough" },
  { grade: "medium", text: "Longer searches, and a pair or two" },
  { grade: "hard", text: "Patterns in the marks" },
  { grade: "expert", text: "Chains" },
  { grade: "extreme", text: "More than chains" },
];

export const DAILY_GRADE: Grade = "medium";

/** The player's own date, and its seed: 20261225 for 25 December 2026. */
export function today(): { name: string; seed: number } {
  const now = new Date();
  return {
    name: now.toLocaleDateString(undefined, { dateStyle: "medium" }),
    seed: 10_000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate(),
  };
}
