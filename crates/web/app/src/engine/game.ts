// The small module, which is all that the page itself calls. It makes moves, and searches nothing.

import type { View } from "ninebit";
import { Game } from "../../modules/game/ninebit.js";

export { Game };

/** Does `work` with `game`, and gives its memory back. */
export function borrow<G extends { free(): void }, T>(game: G, work: (game: G) => T): T {
  try {
    return work(game);
  } finally {
    game.free();
  }
}

export function viewOf(link: string): View {
  return borrow(Game.open(link), (game) => game.view());
}
