// Text and files on their way into the draft.

import { signal } from "@preact/signals";
import type { Found } from "ninebit";
import { run } from "../engine/workers.ts";
import { go, route } from "../route.ts";
import { isBackup, restore } from "../storage/backup.ts";
import { changeDraft, LONGEST_TEXT } from "./draft.ts";
import { isPicture, readPicture } from "./pictures.ts";

/** A list any longer is for the command line. */
export const MOST_PUZZLES = 10_000;
const MOST_MEGABYTES = 100;

/** What is being read, or has been. */
export interface Reading {
  stopper: AbortController;
  records?: Found[];
  /** The record that is chosen, if any. */
  index?: number;
}

export const reading = signal<Reading | undefined>(undefined);

/** Reads `input`, on the screen that shows what it holds. */
export async function deliver(input: string | File, how?: "replace"): Promise<void> {
  const file = new Blob([input]);
  if (await isBackup(file).catch(() => false)) {
    go("/");
    return restore(file);
  }
  if (route.peek() !== "/bring") go("/bring", how);
  stopReading();
  const stopper = new AbortController();
  reading.value = { stopper };
  let records: Found[];
  try {
    if (file.size > MOST_MEGABYTES * 1e6)
      throw new Error(`the file is larger than ${MOST_MEGABYTES} MB`);
    if (input instanceof File && (await isPicture(input))) {
      changeDraft(await readPicture(input, stopper.signal));
      return stopReading();
    }
    records = await read(file, stopper.signal);
  } catch (error) {
    records = [{ line: 0, name: null, error: (error as Error).message, hint: null, excerpt: null }];
  }
  if (stopper.signal.aborted) return;
  reading.value = { stopper, records };
  const isShown = typeof input === "string" && input.length <= LONGEST_TEXT;
  const readable = records.findIndex((record) => "link" in record);
  choose(Math.max(0, readable), isShown ? { text: input } : {});
}

export function choose(index: number, alongWith: { text?: string } = {}): void {
  const current = reading.peek();
  const record = current?.records?.[index];
  if (!current || !record) return;
  reading.value = { ...current, index };
  if (!("link" in record)) {
    changeDraft(alongWith);
    return;
  }
  // The address that held a puzzle is no name for it.
  const title = record.name?.includes("://") ? "" : (record.name?.slice(0, 60) ?? "");
  changeDraft({ link: record.link, title, isRead: true, picture: undefined, ...alongWith });
}

export function stopReading(): void {
  reading.peek()?.stopper.abort();
  reading.value = undefined;
}

/** The board no longer shows what was read. A list stays, to choose from again. */
export function leaveRecord(): void {
  const current = reading.peek();
  if (current?.records && current.records.length > 1)
    reading.value = { ...current, index: undefined };
  else stopReading();
}

async function read(file: Blob, signal: AbortSignal): Promise<Found[]> {
  const records = await run(
    "read",
    [new Uint8Array(await file.arrayBuffer()), MOST_PUZZLES],
    signal,
  );
  if (records.length === 0) throw new Error("it holds no puzzle");
  return records;
}

/** A puzzle can be pasted or dropped on any screen. */
export function acceptPastesAndDrops(): void {
  let isOwnDrag = false;
  const accept = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData("text/plain");
    // A spreadsheet offers its cells as a picture too.
    const input = event.type === "paste" ? text || data?.files[0] : (data?.files[0] ?? text);
    const isTyped =
      typeof input === "string" &&
      (event.target as Element).closest?.("textarea, input[type=text]");
    if (!input || isTyped) return;
    event.preventDefault();
    if (!isOwnDrag) void deliver(input);
  };
  document.addEventListener("paste", (event) => accept(event, event.clipboardData));
  document.addEventListener("drop", (event) => accept(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
  // What is dragged from the page itself, such as a card, is no puzzle.
  for (const type of ["dragstart", "dragend"]) {
    document.addEventListener(type, () => {
      isOwnDrag = type === "dragstart";
    });
  }
}
