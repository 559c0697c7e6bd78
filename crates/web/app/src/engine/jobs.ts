import { readPicture } from "../../modules/pictures/ninebit.js";
import * as ninebit from "../../modules/searches/ninebit.js";
import { borrow, Game } from "./game.ts";

function inGame<T>(link: string, work: (game: ninebit.Game) => T): T {
  return borrow(ninebit.Game.open(link), work);
}

/** All that may take long. A position is named by its link. */
export const jobs = {
  check: (link: string) => borrow(Game.open(link), (game) => game.check()),
  readPicture,
  course: ninebit.course,
  drill: ninebit.drill,
  findTechniques: ninebit.findTechniques,
  generate: ninebit.generate,
  judge: ninebit.judge,
  lessonScenes: ninebit.lessonScenes,
  rate: ninebit.rate,
  read: ninebit.read,
  techniques: ninebit.techniques,
  explain: (link: string) => inGame(link, (game) => game.explain()),
  hint: (link: string, cell?: string, digit?: number) =>
    inGame(link, (game) => game.hint(cell, digit)),
  passes: (link: string) => inGame(link, (game) => game.passes()),
  steps: (link: string, techniques: string[]) => inGame(link, (game) => game.steps(techniques)),
};

export type JobName = keyof typeof jobs;
export type Arguments<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type Answer<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface Request {
  module: WebAssembly.Module;
  moduleName: "game" | "searches" | "pictures";
  name: JobName;
  args: unknown[];
}

export type Reply = { value: unknown } | { error: string };
