// The table of cases in `fixtures/parity`, through the command and through the npm package.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import * as ninebit from "ninebit";
import { BINARY, PUZZLE, ROOT, test } from "./site.ts";

interface Case {
  job: keyof ninebit.OptionsOfJobs;
  input?: string;
  options?: Record<string, unknown>;
  error?: string;
}

const FIXTURES = join(ROOT, "fixtures");
const OUTCOMES = ["success", "negative", "failure"];
const read = (name: string) => readFileSync(join(FIXTURES, name));
const lines = (text: string) => text.split("\n").filter((line) => line !== "");
const CASES: Case[] = lines(`${read("parity/cases.jsonl")}`).map((line) => JSON.parse(line));

function flagsOf(options: Record<string, unknown>): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = name === "technique" ? [] : [`--${name.replaceAll("_", "-")}`];
    const between = name === "techniques" ? "," : "..";
    return value === true
      ? flag
      : [...flag, Array.isArray(value) ? value.join(between) : `${value}`];
  });
}

/** Only the command spells an option as a flag, and has a name for itself and for its files. */
function bare(message: string): string {
  return message.replace(/--|`|ninebit /g, "").replaceAll("_", "-");
}

function run({ job, input, options = {} }: Case) {
  const withContent = ([name, value]: [string, unknown]) =>
    name === "against" || name === "exclude" ? [name, `${read(`${value}`)}`] : [name, value];
  const given = Object.fromEntries(Object.entries(options).map(withContent));
  return ninebit.run(job, input ? read(input) : null, given);
}

test("each case goes as it does in the command", () => {
  for (const one of CASES) {
    const [name, inputs] = [JSON.stringify(one), one.input ? [one.input] : []];
    const args = [one.job, ...inputs, ...flagsOf(one.options ?? {}), "--format", "json"];
    const done = spawnSync(BINARY, args, { cwd: FIXTURES, encoding: "utf8", maxBuffer: 1 << 28 });
    if (one.error) {
      expect([done.status, bare(done.stderr)], name).toEqual([
        2,
        expect.stringContaining(one.error),
      ]);
      expect(() => {
        try {
          run(one);
        } catch (error) {
          throw new Error(bare(`${error}`));
        }
      }, name).toThrow(one.error);
      continue;
    }
    const { results, messages, outcome } = run(one);
    const placeless = (result: object) => ({ ...result, source: null });
    const printed = lines(done.stdout).map((line) => JSON.parse(line));
    expect(results.map(placeless), name).toEqual(printed.map(placeless));
    expect(outcome, name).toBe(OUTCOMES[done.status ?? -1]);
    expect(messages, name).toHaveLength(lines(done.stderr).filter((it) => it[0] !== " ").length);
    for (const { text } of messages) expect(bare(done.stderr), name).toContain(bare(text));
  }
});

test("the functions on one puzzle give what `run` does", () => {
  const game = `${read("corpus/accept/progress-user-digits-are-not-givens.sdx")}`;
  const functions = { ...ninebit };
  const jobs = ["solve", "count", "candidates", "rate", "explain", "hint", "steps"] as const;
  for (const job of [...jobs, "minimize", "canon", "convert"] as const) {
    for (const options of [{}, { position: true }]) {
      expect([functions[job](game, options)], job).toEqual(ninebit.run(job, game, options).results);
    }
  }
  const pair = `${read("parity/puzzle-then-progress.txt")}`;
  expect([ninebit.hint(pair)]).toEqual(ninebit.run("hint", pair).results);
  expect([ninebit.shuffle(game, { seed: 1 })]).toEqual(
    ninebit.run("shuffle", game, { seed: 1 }).results,
  );
  const options = { seed: 1, clues: 30, symmetry: "rotate-180", with_solution: true };
  expect([ninebit.generate(options)]).toEqual(ninebit.run("generate", null, options).results);
  expect(ninebit.rate(PUZZLE, { min: "hard" }).status).toBe("out-of-range");
  expect(() => ninebit.generate({ rating: "11.5..", timeout: 0.01 })).toThrow("out of time");
  expect(() => ninebit.count(PUZZLE, 0)).toThrow("`limit` must be 1 or more");
  expect(() => ninebit.solve(PUZZLE, { all: true })).toThrow("they need `run`");
  expect(() => ninebit.rate(PUZZLE, { grade: "hard" } as object)).toThrow(TypeError);
});

test("the options and the results of each case have the types that are declared", () => {
  // tsc gives up on the type of a long list. Those of up to nine may be tuples.
  const shortened = (_: string, value: unknown) =>
    Array.isArray(value) ? value.slice(0, 9) : value;
  const typed = CASES.filter((one) => !one.error).map((one) => {
    const readable = run(one).results.filter((it) => !("puzzle" in it) || it.puzzle !== null);
    return `(${JSON.stringify(one.options ?? {})}) satisfies OptionsOfJobs["${one.job}"];
      (${JSON.stringify(readable, shortened)}) satisfies ResultsOfJobs["${one.job}"][];`;
  });
  const folder = join(import.meta.dirname, "../test-results");
  mkdirSync(folder, { recursive: true });
  const imports = `import type { OptionsOfJobs, ResultsOfJobs } from "ninebit";`;
  writeFileSync(join(folder, "typed.ts"), [imports, ...typed].join("\n"));
  const flags = [
    "--noEmit",
    "--strict",
    "--ignoreConfig",
    "--module",
    "nodenext",
    "--lib",
    "esnext",
  ];
  const tsc = join(import.meta.dirname, "../node_modules/.bin/tsc");
  const checked = spawnSync(tsc, [...flags, "typed.ts"], { cwd: folder, encoding: "utf8" });
  expect([checked.status, checked.stdout.slice(0, 3000)]).toEqual([0, ""]);
});
