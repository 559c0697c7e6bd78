import { initSync as game } from "../../modules/game/ninebit.js";
import { initSync as pictures } from "../../modules/pictures/ninebit.js";
import { initSync as searches } from "../../modules/searches/ninebit.js";
import { jobs, type Reply, type Request } from "./jobs.ts";

const STARTERS = { game, searches, pictures };

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  try {
    STARTERS[data.moduleName]({ module: data.module });
    postMessage({ value: Reflect.apply(jobs[data.name], null, data.args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
