import { initSync as initSearches } from "ninebit";
import { initSync as initGame } from "../../game-module/ninebit.js";
import { jobs, type Reply, type Request } from "./jobs.ts";

addEventListener("message", ({ data: { module, name, args } }: MessageEvent<Request>) => {
  try {
    if (name === "check") initGame({ module });
    else initSearches({ module });
    postMessage({ value: Reflect.apply(jobs[name], null, args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
