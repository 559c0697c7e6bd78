import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { BUILT, button, cell, link, openPuzzle, ROOT, test, write } from "./site.ts";

async function isKept(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("the whole site is under 1.5 MB gzipped", () => {
  const files = readdirSync(join(BUILT, "site"), { recursive: true, withFileTypes: true }).filter(
    (it) => it.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_500_000);
});

test("a first visit shows Home, and plays a link, with 400 KB gzipped", async ({ page, host }) => {
  let budget = 400_000;
  host.edit = (_, content) => {
    const size = gzipSync(content).length;
    if (size > budget) return null;
    budget -= size;
    return content;
  };
  await page.goto("");
  await expect(link(page, /^Hard/)).toBeVisible();
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  await button(page, "Check").click();
  await expect(page.getByText("No mistakes so far.")).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByText("has not arrived yet")).toBeVisible();
  budget = Infinity;
  await button(page, "Try again").click();
  await expect(page.getByText(/^Look at/)).toBeVisible();
});

test("it can be installed, and works offline after one visit", async ({ page, host, context }) => {
  await page.goto("");
  await isKept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.close();
  await page.goto("index.html?from=elsewhere");
  await link(page, /^Hard/).click();
  await button(page, "Hint").click();
  await expect(page.getByText(/^Look at/)).toBeVisible();
});

test("a new version waits until all of it has come, and until it is asked for", async ({
  page,
  host,
}) => {
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  await isKept(page);
  const old = readFileSync(`${ROOT}/fixtures/released/game-with-notes.json`, "utf8");
  await page.evaluate((text) => localStorage.setItem("ninebit:game:1", text), old);
  // A build that is not minified has other files, under other names.
  const script = () => page.locator("script[src]").getAttribute("src");
  const [first, folder] = [await script(), test.info().outputPath("newer")];
  execFileSync("npm", ["run", "build", "--", "--minify", "false", "--outDir", folder]);
  host.folder = folder;
  const look = () =>
    page.evaluate(async () => {
      const { installing: worker } = await (await navigator.serviceWorker.ready).update();
      while (worker?.state === "installing")
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    });

  // During an upload, some hosts answer for a missing file with their index page.
  const index = readFileSync(join(folder, "index.html"));
  host.edit = (name, content) => (/^assets.*js$/.test(name) ? index : content);
  await look();
  await page.reload();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
  await expect(page.locator(".notice")).toHaveCount(0);

  host.edit = (_, content) => content;
  await look();
  await expect(button(page, "Reload")).toBeVisible();
  expect(await script()).toBe(first);
  await button(page, "Reload").click();
  await expect(page.locator("script[src]")).not.toHaveAttribute("src", first ?? "");
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  host.close();
  await page.goto("#/game/1");
  await expect(page.getByRole("gridcell", { name: /notes/ }).first()).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByText(/^Look at/)).toBeVisible();
});
