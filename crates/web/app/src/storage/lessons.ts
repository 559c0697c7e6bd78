// How far the player has come in each lesson.

import { storedFields, storeFields } from "./store.ts";

export const LESSON_KEY = "lesson:";

const UNBEGUN = {
  isRead: false,
  /** The number of the practice position that is next. */
  position: 0,
  /** How many were answered without being shown the answer. */
  solved: 0,
};

export type Learning = typeof UNBEGUN;

export function learningOf(name: string): Learning {
  return storedFields(LESSON_KEY + name, UNBEGUN);
}

export function updateLearning(name: string, changes: Partial<Learning>): void {
  storeFields(LESSON_KEY + name, { ...learningOf(name), ...changes });
}
