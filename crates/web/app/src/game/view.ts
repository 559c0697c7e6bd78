import type { Rated } from "ninebit";
import type { Selection } from "../board/selection.ts";
import type { SavedGame } from "../storage/games.ts";

/** What each tab of a game is given. It draws a board and a panel. */
export interface ViewProps {
  game: SavedGame;
  selection: Selection;
  rating?: Rated;
}
