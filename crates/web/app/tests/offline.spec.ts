import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { BUILT, button, cell, link, openPuzzle, test, write } from "./site.ts";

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
  const newer = (name: string, content: Buffer) =>
    name === "index.html" || name === "service-worker.js"
      ? content
          .toString()
          .replace('"version":"', '"version":"new')
          .replace("<body", "<body data-new")
      : content;
  const look = () =>
    page.evaluate(async () => {
      const { installing: worker } = await (await navigator.serviceWorker.ready).update();
      while (worker?.state === "installing")
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    });

  host.edit = (name, content) => (name.endsWith(".wasm") ? null : newer(name, content));
  await look();
  await page.reload();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
  await expect(page.locator("body[data-new], .notice")).toHaveCount(0);

  host.edit = newer;
  await look();
  await expect(button(page, "Reload")).toBeVisible();
  await expect(page.locator("body[data-new]")).toHaveCount(0);
  await button(page, "Reload").click();
  await expect(page.locator("body[data-new]")).toHaveCount(1);
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});
