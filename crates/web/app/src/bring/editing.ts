// Changes to the cells of the draft. Each keeps all the other entries and marks.

import type { CellView } from "ninebit";
import { borrow, Game } from "../engine/game.ts";
import { changeDraft, draft } from "./draft.ts";
import { leaveRecord } from "./inbox.ts";

/** What a digit is written as. Only a picture's draft offers more than givens. */
export type Role = "given" | "entry" | "mark";

/** Writes `digit` in `cell`, or with `null` empties it. */
export function edit(cell: CellView, digit: number | null, role: Role): void {
  const given = role === "given" ? digit : null;
  const changed = borrow(Game.open(draft().link), (game) => game.withGiven(cell.name, given));
  const link = borrow(changed, (game) => {
    if (digit === null) game.erase(cell.name);
    else if (role === "entry") game.enter(cell.name, digit);
    else if (role === "mark") game.toggleMark(cell.name, digit);
    return game.positionLink();
  });
  leaveRecord();
  // A cell may need several marks put right, so those leave it in doubt.
  changeDraft({ link, picture: withoutDoubt(role === "mark" ? [] : [cell.name]) });
}

/** Takes these cells to be as the picture has them. */
export function confirm(cells: string[]): void {
  changeDraft({ picture: withoutDoubt(cells) });
}

function withoutDoubt(cells: string[]): ReturnType<typeof draft>["picture"] {
  const { picture } = draft();
  return picture && { ...picture, doubtful: picture.doubtful.filter((it) => !cells.includes(it)) };
}
