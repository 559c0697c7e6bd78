// The puzzle that is being brought in. It outlasts a reload, and so does the way back from each change.

import { viewOf } from "../engine/game.ts";
import { store, stored, storedFields } from "../storage/store.ts";

export interface Draft {
  /** The puzzle, with any progress and marks. */
  link: string;
  title: string;
  /** What is in the field for pasting. */
  text: string;
  /** Whether the puzzle was read, and not typed. */
  isRead: boolean;
  /** If it was read from a picture: the number of that, and the cells that are still to be compared with it. */
  picture?: { number: number; doubtful: string[]; settled: string[] };
}

export const BLANK: Draft = {
  link: ".".repeat(81),
  title: "",
  text: "",
  isRead: false,
  picture: undefined,
};

/** Any more text would be slow to show, and would crowd the games out of storage. */
export const LONGEST_TEXT = 20_000;
const LONGEST_HISTORY = 200_000;
const VERSION = 2;
const KEY = "draft";

export function draft(): Draft {
  return drafts().at(-1) ?? BLANK;
}

/** Makes a change that can be undone. */
export function changeDraft(changes: Partial<Draft>): void {
  const next = { ...draft(), ...changes };
  if (JSON.stringify(next) !== JSON.stringify(draft())) keep([...drafts(), next]);
}

/** Makes a change that belongs to the one before it. */
export function amendDraft(changes: Partial<Draft>): void {
  keep([...drafts().slice(0, -1), { ...draft(), ...changes }]);
}

export function canUndoDraft(): boolean {
  return drafts().length > 1;
}

export function undoDraft(): void {
  if (canUndoDraft()) keep(drafts().slice(0, -1));
}

/** Drops the draft, which has become a game. If it was read over one that was being typed, that is back. */
export function finishDraft(): void {
  const all = drafts();
  const typed = all.slice(0, draft().isRead ? all.findLastIndex((it) => !it.isRead) + 1 : 0);
  keep(typed.length > 0 ? typed : [BLANK]);
  amendDraft({ text: "" });
}

/** The latest last. */
function drafts(): Draft[] {
  const fields = storedFields(KEY, {
    drafts: [] as Draft[],
    givens: BLANK.link,
    link: "",
    title: "",
  });
  // Version 1 had one draft, and its text under a key of its own.
  const { givens, link, title } = fields;
  const only = { link: link || givens, title, text: stored("text") ?? "", isRead: link !== "" };
  try {
    const all = fields.drafts.length > 0 ? fields.drafts : [only];
    viewOf(all.at(-1)?.link ?? "");
    return all;
  } catch {
    return [BLANK];
  }
}

function keep(all: Draft[]): void {
  let kept = all;
  while (kept.length > 2 && JSON.stringify(kept).length > LONGEST_HISTORY) kept = kept.slice(1);
  store(KEY, JSON.stringify({ version: VERSION, drafts: kept }));
  store("text", null);
}
