// How a game is going. It is stored apart from the moves, so that a clock in one tab cannot write
// over a move in another.

import { storedFields, storeFields } from "./store.ts";

export const SCORE_KEY = "score:";

const NO_SCORE = {
  seconds: 0,
  /** When the clock last ticked, in milliseconds since 1970. */
  ticked: 0,
  /** Whether the clock has run from the very start of the puzzle. */
  isTimed: false,
  isPaused: false,
  /** Once the puzzle has been solved, its time and its hints stay as they are. */
  isFinished: false,
  hints: 0,
  /** The name and the title of the latest technique beyond singles that a hint showed. */
  lesson: { name: "", title: "" },
  grade: "",
};

export type Score = typeof NO_SCORE;

export function scoreOf(id: string): Score {
  return storedFields(SCORE_KEY + id, NO_SCORE);
}

export function updateScore(id: string, changes: Partial<Score>): void {
  storeFields(SCORE_KEY + id, { ...scoreOf(id), ...changes });
}
