import type { View } from "ninebit";
import { borrow, Game } from "../engine/game.ts";
import { SCORE_KEY, updateScore } from "./scores.ts";
import { store, stored, storedKeys } from "./store.ts";

/** The format of what this release stores. It reads every one up to this. */
const VERSION = 2;
export const GAME_KEY = "game:";

/** The colour, from 1 to 9, of a cell such as `r1c2` or of a mark such as `r1c2=5`. 0 is none. */
export type Colours = Record<string, number>;

/** A move of the game itself, or the colours that a move of the brush has replaced. */
export type Move = "game" | Colours;

export interface StoredGame {
  title: string;
  /** When it was last played, in milliseconds since 1970. */
  played: number;
  /** What `Game.save` gave, which has a version of its own. */
  game: unknown;
  /** The link that began it. */
  origin?: string;
  /** The seed of the day whose puzzle it is. */
  daily?: number;
  colours: Colours;
  /** The latest last. The game may have still earlier moves of its own. */
  undo: Move[];
  redo: Move[];
}

export interface SavedGame {
  id: string;
  record: StoredGame;
  view: View;
  puzzleLink: string;
  positionLink: string;
}

/** A game that cannot be opened. It is left as it is, since a later release may read it. */
export interface UnreadableGame {
  id: string;
  error: string;
}

const opened = new Map<string, [text: string, game: SavedGame | UnreadableGame]>();

export function savedGame(id: string): SavedGame | UnreadableGame | null {
  const text = stored(GAME_KEY + id);
  if (text === null) return null;
  const known = opened.get(id);
  const game = known?.[0] === text ? known[1] : openGame(id, text);
  opened.set(id, [text, game]);
  return game;
}

export function openGame(id: string, text: string): SavedGame | UnreadableGame {
  try {
    const { version, ...fields } = JSON.parse(text);
    if (version > VERSION) return { id, error: "It was saved by a newer version of ninebit." };
    // Version 1 has no colours.
    const record: StoredGame = { colours: {}, undo: [], redo: [], ...fields };
    if (!version || typeof record.title !== "string" || Number.isNaN(+new Date(record.played))) {
      throw new Error("it lacks its version, title or date");
    }
    return borrow(load(record), (game) => ({
      id,
      record,
      view: game.view(),
      puzzleLink: game.puzzleLink(),
      positionLink: game.positionLink(),
    }));
  } catch (error) {
    return { id, error: `What was stored is damaged: ${(error as Error).message}.` };
  }
}

/** Those that can be opened, the latest first, and the others. */
export function savedGames(): [SavedGame[], UnreadableGame[]] {
  const all = storedKeys(GAME_KEY).flatMap((key) => savedGame(key.slice(GAME_KEY.length)) ?? []);
  const readable = all.filter((game): game is SavedGame => "view" in game);
  readable.sort((a, b) => b.record.played - a.record.played);
  return [readable, all.filter((game) => "error" in game)];
}

export function load(record: StoredGame): Game {
  return Game.load(JSON.stringify(record.game));
}

export function save(id: string, record: Omit<StoredGame, "game" | "played">, game: Game): void {
  const fields = { ...record, played: Date.now(), game: JSON.parse(game.save()) };
  store(GAME_KEY + id, JSON.stringify({ version: VERSION, ...fields }));
}

/** The id of the game that `link` began, or that is of its puzzle or in its position, or else of a new one. */
export function resumeGame(link: string, title: string, daily?: number): string {
  return borrow(Game.open(link), (game) => {
    const origin = game.positionLink();
    const known = savedGames()[0].find((it) =>
      [it.record.origin, it.puzzleLink, it.positionLink].includes(origin),
    );
    if (known) {
      if (daily)
        borrow(load(known.record), (own) => save(known.id, { ...known.record, daily }, own));
      return known.id;
    }
    const id = crypto.getRandomValues(new BigUint64Array(1)).join("");
    save(id, { title, origin, daily, colours: {}, undo: [], redo: [] }, game);
    updateScore(id, { isTimed: origin === game.puzzleLink() });
    return id;
  });
}

/** Returns what brings it back. */
export function deleteGame(id: string): () => void {
  const entries = [GAME_KEY + id, SCORE_KEY + id].map((key) => [key, stored(key)] as const);
  for (const [key] of entries) store(key, null);
  return () => {
    for (const [key, text] of entries) store(key, text);
  };
}
