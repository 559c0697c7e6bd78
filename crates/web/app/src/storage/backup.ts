// All games and lessons as one file.

import { notify } from "../parts/notices.tsx";
import { counted } from "../parts/text.ts";
import { GAME_KEY, openGame, savedGame, savedGames } from "./games.ts";
import { LESSON_KEY } from "./lessons.ts";
import { SCORE_KEY } from "./scores.ts";
import { store, stored, storedKeys } from "./store.ts";

const FORMAT = "ninebit backup";
const VERSION = 1;
const MOST_MEGABYTES = 50;

/** The text of each key of the browser's storage. */
type Entries = Record<string, string | null>;

export function backup(): Blob {
  const keys = [GAME_KEY, SCORE_KEY, LESSON_KEY].flatMap(storedKeys);
  const entries = Object.fromEntries(keys.map((key) => [key, stored(key)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, entries });
  return new Blob([text], { type: "application/json" });
}

export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);
}

/** Adds what `file` has and this browser lacks, and says so. Of one game, the later state is kept. */
export async function restore(file: Blob): Promise<void> {
  const entries = await entriesOf(file);
  if (typeof entries === "string") return notify(`That file was not restored: ${entries}.`);

  const keysOf = (start: string) => Object.keys(entries).filter((key) => key.startsWith(start));
  const ids = keysOf(GAME_KEY).map((key) => key.slice(GAME_KEY.length));
  const wanted = ids.filter((id) => isNews(id, entries[GAME_KEY + id] ?? ""));
  const keys = [
    ...wanted.flatMap((id) => [GAME_KEY + id, SCORE_KEY + id]),
    ...keysOf(LESSON_KEY).filter((key) => stored(key) === null),
  ];
  const before: Entries = Object.fromEntries(keys.map((key) => [key, stored(key)]));
  const write = (from: Entries) => {
    for (const key of keys) store(key, from[key] ?? null);
  };
  write(entries);
  const rest = wanted.length < ids.length ? " The others are here already." : "";
  notify(
    `Restored ${wanted.length} of ${counted(ids.length, "game")}.${rest}`,
    keys.length > 0 ? { label: "Undo", act: () => write(before), isForOneScreen: true } : undefined,
  );
}

/** The entries, or why there are none. */
async function entriesOf(file: Blob): Promise<Entries | string> {
  if (!(await isBackup(file))) return "it is not a backup of ninebit";
  if (file.size > MOST_MEGABYTES * 1e6) return `it is larger than ${MOST_MEGABYTES} MB`;
  try {
    const { version, entries } = JSON.parse(await file.text());
    if (version > VERSION) return "it was saved by a newer version of ninebit";
    const isWhole = Object.values(entries).every((text) => typeof text === "string");
    return isWhole ? entries : "it is damaged";
  } catch {
    return "it is cut short or damaged";
  }
}

function isNews(id: string, text: string): boolean {
  const [own, other] = [savedGame(id), openGame(id, text)];
  if ("error" in other) return own === null;
  if (own === null) return savedGames()[0].every((it) => it.positionLink !== other.positionLink);
  return "record" in own && own.record.played < other.record.played;
}
