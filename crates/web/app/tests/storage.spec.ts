import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, cell, link, openPuzzle, ROOT, tap, test, write } from "./site.ts";

test("a game outlasts a reload, and two tabs share it", async ({ page, context }) => {
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  const second = await context.newPage();
  await second.goto(page.url());
  await write(second, "r1c3", 4);
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/: 4$/);
  await page.reload();
  await button(page, "Undo").click();
  await expect(cell(second, "r1c3")).toHaveAccessibleName(/blank$/);
  await expect(cell(second, "r1c2")).toHaveAccessibleName(/: 2$/);
});

test("play goes on if storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  await expect(page.getByText("blocks storage")).toBeVisible();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
});

test("play goes on if storage is full, and is saved once there is room", async ({ page }) => {
  await openPuzzle(page);
  await page.evaluate(() => {
    for (let size = 1 << 23, text = ""; size > 0; size >>= 1) {
      try {
        localStorage.setItem("ballast", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {}
    }
  });
  await write(page, "r1c2", 2);
  await expect(page.getByText("storage is full")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await expect(page.getByText("storage is full")).toHaveCount(0);
  await page.reload();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
});

test("version 1 opens, and what cannot is named and left alone", async ({ page }) => {
  const game = readFileSync(`${ROOT}/fixtures/game-1.json`, "utf8");
  const saves = {
    "ninebit:game:1": `{"version":1,"title":"Old","played":1798200000000,"game":${game}}`,
    "ninebit:game:2": `{"version":3}`,
    "ninebit:game:3": `{"version":1,"title":"Cut","played":0,"game":{"version":1,"puz`,
    "ninebit:game:4": `{"version":1,"title":"Odd","played":0,"game":{"version":1,"puzzle":"1"}}`,
  };
  await page.goto("");
  await page.evaluate((saves) => Object.assign(localStorage, saves), saves);
  await page.reload();
  await expect(page.getByText("saved by a newer version")).toBeVisible();
  await expect(page.getByText("is damaged")).toHaveCount(2);
  await button(page, "Delete Old").click();
  await tap(button(page, "Bring back Old"));
  await link(page, /^Old/).last().click();
  await expect(button(page, "Undo")).toBeEnabled();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(saves);
});

test("all games go to one file, and come back once", async ({ page }) => {
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  await link(page, "Home").click();
  const saving = page.waitForEvent("download");
  await button(page, "Save all to a file").click();
  const buffer = readFileSync(await (await saving).path());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const files = [
    [buffer.subarray(0, 200), "cut short"],
    [buffer, "Restored 1 of 1 game."],
    [buffer, "Restored 0 of 1 game."],
  ] as const;
  for (const [buffer, outcome] of files) {
    await page
      .getByLabel("Restore")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await expect(page.getByText(outcome)).toBeVisible();
  }
  await expect(page.locator(".games li")).toHaveCount(1);
  await link(page, /Continue/).click();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
});
