// Times the npm package for `cargo xtask bench`, without the start of Node.
//
// node timed.mjs JOB [FOLDER]    JOB is explain, hint, rate or game; FOLDER holds another build

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [job, folder] = process.argv.slice(2);
const own = new URL("../../../crates/web/package/node.js", import.meta.url);
const ninebit = await import(folder ? pathToFileURL(`${folder}/node.js`) : own);

function timed(work) {
  const started = performance.now();
  const result = work();
  return [result, (performance.now() - started) / 1000];
}

/** Plays a game by its hints alone. Its time is that of the slowest. */
function slowestHint(puzzle) {
  const game = new ninebit.Game(puzzle);
  let slowest = 0;
  for (let hints = 1; ; hints++) {
    const [{ steps }, seconds] = timed(() => game.hint());
    slowest = Math.max(slowest, seconds);
    if (steps.length === 0) return [{ puzzle, hints }, slowest];
    for (const step of steps) game.apply(step);
  }
}

const once = job === "game" ? slowestHint : (puzzle) => timed(() => ninebit[job](puzzle));
let total = 0;
for (const puzzle of readFileSync(0, "utf8").trim().split("\n")) {
  const [result, seconds] = once(puzzle);
  total += seconds;
  console.log(JSON.stringify(result));
}
writeFileSync(process.env.BENCH_SECONDS, String(total));
