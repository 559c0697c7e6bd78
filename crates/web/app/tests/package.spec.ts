// The npm package, against the command.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import * as ninebit from "ninebit";
import { build } from "vite";
import { BUILT, command, PUZZLE, ROOT, SOLUTION, test } from "./site.ts";

function results(args: string[], puzzles: string[] = []): unknown[] {
  return command([...args, "--format", "json"], puzzles.join("\n"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function puzzlesOf(fixture: string): string[] {
  return readFileSync(join(ROOT, "fixtures", fixture), "utf8").match(/^[.\d]{81}(?=\t)/gm) ?? [];
}

test("seeds give the command's puzzles", () => {
  expect(ninebit.instructionSet()).toBe("simd128");
  for (const grade of [undefined, "easy", "medium", "hard", "expert", "extreme"] as const) {
    for (const seed of [1, 2 ** 53 - 1]) {
      const flags = [
        "-n",
        "4",
        "--seed",
        `${seed}`,
        "--with-solution",
        ...(grade ? ["--grade", grade] : []),
      ];
      expect([0, 1, 2, 3].map((index) => ninebit.generate(seed, grade, index))).toEqual(
        results(["generate", ...flags]),
      );
    }
  }
});

test("solutions, counts, ratings and explanations are the command's", () => {
  const [odd, rated] = [puzzlesOf("verdicts.tsv"), puzzlesOf("ratings.tsv")];
  expect(Math.min(odd.length, rated.length)).toBeGreaterThan(20);
  const all = [...odd, ...rated];
  expect(all.map(ninebit.solve)).toEqual(results(["solve"], all));
  expect(all.map((it) => ninebit.count(it, 50))).toEqual(results(["count", "--limit", "50"], all));
  expect(all.map(ninebit.rate)).toEqual(results(["rate"], all));
  const some = rated.filter((_, index) => index % 3 === 0);
  expect(some.map(ninebit.explain)).toEqual(results(["explain"], some));
});

test("every text format is read as the command reads it", () => {
  const folder = join(ROOT, "fixtures/corpus/accept");
  const names = readdirSync(folder).filter((name) => !/\.(expected|xlsx|ods)$/.test(name));
  expect(names.length).toBeGreaterThan(50);
  for (const name of names) {
    const found = ninebit.read(readFileSync(join(folder, name)));
    const givens = found.map((it) => ("link" in it ? ninebit.solve(it.link).puzzle : it.error));
    const solved = results(["solve", join(folder, name)]) as ninebit.Solved[];
    expect(givens, name).toEqual(solved.map(({ puzzle }) => puzzle));
  }
});

test("bad input is an error with its cause, and does no harm", () => {
  const game = new ninebit.Game(PUZZLE);
  expect(() => ninebit.solve(PUZZLE.slice(1))).toThrow("found 80");
  expect(() => ninebit.solve(`${PUZZLE}\n${PUZZLE}`)).toThrow("expected one puzzle, found 2");
  expect(() => ninebit.generate(-1)).toThrow("seed must be a whole number");
  expect(() => ninebit.lesson("z-wing")).toThrow("no technique");
  expect(() => game.place("r1c2", 258)).toThrow("a digit is 1 to 9");
  expect(() => game.place("r0c0", 2)).toThrow();
  expect(() => game.apply({} as ninebit.Change)).toThrow("place");
  expect(game.place("r1c2", 2)).toBe(true);
});

test("an argument of the wrong type is a TypeError", () => {
  const loose = ninebit as unknown as Record<string, (...args: unknown[]) => unknown>;
  const game = new ninebit.Game(PUZZLE) as unknown as typeof loose;
  const calls: [typeof loose, string, ...unknown[]][] = [
    [loose, "solve", 5],
    [loose, "rate"],
    [loose, "count", PUZZLE, null],
    [loose, "generate", 1, { grade: "hard" }],
    [loose, "generate", new Date(2026, 11, 25)],
    [loose, "read", PUZZLE],
    [loose, "lesson", ["x-wing"]],
    [game, "place", 1, 2],
    [game, "place", "r1c2", "2"],
    [game, "steps", "x-wing"],
    [game, "takeMarksAs", 1],
  ];
  for (const [owner, name, ...args] of calls) {
    expect(() => owner[name]?.(...args), name).toThrow(TypeError);
  }
  expect(ninebit.solve(PUZZLE).solution).toBe(SOLUTION);
});

test("the tarball installs, and works in Node and from a bundler", async ({ page, host }) => {
  const folder = mkdtempSync(join(tmpdir(), "ninebit-"));
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: folder, encoding: "utf8" });
  const example = /```js\n(.*?)```/s.exec(
    readFileSync(join(ROOT, "crates/web/package/README.md"), "utf8"),
  )?.[1];
  writeFileSync(join(folder, "package.json"), `{"type":"module"}`);
  writeFileSync(join(folder, "main.ts"), `${example}\nconsole.log(solve("${PUZZLE}").solution);`);
  writeFileSync(join(folder, "main.js"), readFileSync(join(folder, "main.ts")));
  writeFileSync(join(folder, "index.html"), `<script type="module" src="main.js"></script>`);
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    join(BUILT, readdirSync(BUILT).find((it) => it.endsWith(".tgz")) ?? ""),
  );
  expect(run(process.execPath, "main.js")).toContain(SOLUTION);
  run(
    join(import.meta.dirname, "../node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "esnext",
    ...["--lib", "esnext", "--types", "node"],
    ...["--typeRoots", join(import.meta.dirname, "../node_modules/@types")],
    "main.ts",
  );

  await build({ root: folder, base: "./", configFile: false, logLevel: "silent" });
  await page.route(`${host.address}**`, (route) =>
    route.fulfill({ path: join(folder, "dist", route.request().url().replace(host.address, "")) }),
  );
  await Promise.all([
    page.waitForEvent("console", (it) => it.text() === SOLUTION),
    page.goto("index.html"),
  ]);
  rmSync(folder, { recursive: true });
});
