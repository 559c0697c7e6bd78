// The kinds of new puzzle.

import { signal } from "@preact/signals";
import type { Grade } from "ninebit";

export const GRADES: Grade[] = ["easy", "medium", "hard", "expert", "extreme"];

export const DAILY_GRADE: Grade = "medium";

/** The seed of a day is its date: 20261225 for 25 December 2026. */
export function seedOf(day: Date): number {
  return 10_000 * day.getFullYear() + 100 * (day.getMonth() + 1) + day.getDate();
}

export function dayOf(seed: number, daysLater = 0): Date {
  const [year, month] = [Math.floor(seed / 10_000), Math.floor(seed / 100) % 100];
  return new Date(year, month - 1, (seed % 100) + daysLater);
}

export function dailyTitle(seed: number): string {
  return `Daily, ${dayOf(seed).toLocaleDateString(undefined, { dateStyle: "medium" })}`;
}

/** The seed of the player's own date. It changes at midnight. */
export const today = signal(seedOf(new Date()));

setInterval(() => {
  today.value = seedOf(new Date());
}, 1000);
