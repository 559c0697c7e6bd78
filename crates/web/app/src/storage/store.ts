// The browser's storage, which may be full or blocked. What it refuses is kept until the page closes.

import { type Signal, signal } from "@preact/signals";
import { notify, withdraw } from "../parts/notices.tsx";

const PREFIX = "ninebit:";
const ADVICE = "so nothing is saved. You can play on, and keep a game by its link.";
const FULL = `This browser's storage is full, ${ADVICE}`;
const BLOCKED = `This browser blocks storage, ${ADVICE}`;

const unsaved = new Map<string, string | null>();
let hasWarned = false;

/** Whatever has read a key is drawn again after it changes, in this tab or another. */
const changes = new Map<string, Signal<number>>();
const anyChange = signal(0);

addEventListener("storage", ({ key }) => {
  for (const changed of key === null ? changes.keys() : [key.slice(PREFIX.length)]) touch(changed);
  // The other tab may have made room.
  flush();
});
addEventListener("focus", flush);

export function stored(key: string): string | null {
  changesOf(key).value;
  const own = unsaved.get(key);
  return own !== undefined ? own : attempt(() => localStorage.getItem(PREFIX + key), null);
}

/** The fields that are stored under `key`, and for each that is missing or damaged, its default. */
export function storedFields<T extends object>(key: string, defaults: T): T {
  let found: Partial<T> = {};
  try {
    found = JSON.parse(stored(key) ?? "{}") ?? {};
  } catch {
    // It is as if nothing were stored.
  }
  const fields = { ...defaults };
  for (const name in defaults) {
    const value = found[name];
    if (value != null && typeof value === typeof defaults[name]) fields[name] = value;
  }
  return fields;
}

export function storeFields(key: string, fields: object): void {
  store(key, JSON.stringify({ version: 1, ...fields }));
}

export function storedKeys(start: string): string[] {
  anyChange.value;
  const saved = attempt(() => Object.keys(localStorage), []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const keys = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start) && stored(key) !== null);
}

/** Stores `text`, or removes the key if that is `null`. A failed write leaves the old text whole. */
export function store(key: string, text: string | null): void {
  unsaved.set(key, text);
  flush();
  touch(key);
}

/** Writes all that is waiting. Removals go first, as they make room. */
function flush(): void {
  const waiting = [...unsaved].sort(([, a], [, b]) => Number(b === null) - Number(a === null));
  attempt(() => {
    for (const [key, text] of waiting) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    }
    if (hasWarned && waiting.length > 0) {
      withdraw(FULL);
      hasWarned = false;
    }
  }, undefined);
}

function changesOf(key: string): Signal<number> {
  const own = changes.get(key) ?? signal(0);
  changes.set(key, own);
  return own;
}

function touch(key: string): void {
  changesOf(key).value++;
  anyChange.value++;
}

function attempt<T>(use: () => T, otherwise: T): T {
  try {
    return use();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!hasWarned) notify(isFull ? FULL : BLOCKED);
    hasWarned = true;
    return otherwise;
  }
}
