import { capitalized, clockTime, counted } from "../parts/text.ts";
import type { SavedGame } from "../storage/games.ts";
import { scoreOf } from "../storage/scores.ts";

/** `Hard · 31 blanks left · 4:05` */
export function progressOf({ id, view, record }: SavedGame): string {
  const { grade, seconds, isTimed } = scoreOf(id);
  const blanks = view.cells.filter((cell) => cell.digit === null).length;
  const facts = [
    !record.title.toLowerCase().startsWith(grade) && capitalized(grade),
    view.isWon ? "Solved" : `${counted(blanks, "blank")} left`,
    isTimed && clockTime(seconds),
  ];
  return facts.filter(Boolean).join(" · ");
}
