import { expect } from "@playwright/test";
import { button, cell, digitsOn, EXPERT, PUZZLE, paste, test, write } from "./site.ts";

test("a typed puzzle outlasts a reload, and its typo is found", async ({ page }) => {
  await page.goto("#/bring");
  await cell(page, "r1c1").click();
  await page.keyboard.type(PUZZLE.replace("71", "79"));
  await page.reload();
  expect(await digitsOn(page)).toBe(PUZZLE.replace("71", "79"));
  await expect(page.getByRole("alert")).toContainText("column 3 has 9 twice");
  await expect(cell(page, "r2c3")).toHaveAccessibleName(/clashes/);
  await button(page, "Change r2c3 to 1").click();
  await button(page, "Play").click();
  await expect(button(page, "Hint")).toBeVisible();
  expect(await digitsOn(page)).toBe(PUZZLE);
});

test("a puzzle with many solutions is not played", async ({ page }) => {
  await page.goto("#/bring");
  await write(page, "r5c5", 1);
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("more than one solution");
  await expect(cell(page, "r5c5")).toHaveAccessibleName(/1, given/);
});

test("a paste loses nothing that was typed, whether or not it can be read", async ({ page }) => {
  await page.goto("#/bring");
  await write(page, "r1c1", 5);
  await page.reload();
  await paste(page, PUZZLE.replace("5", "S"));
  await expect(page.getByRole("alert")).toContainText("line 1, column 21: cell 21: letter 'S'");
  await expect(page.getByRole("textbox")).toHaveValue(PUZZLE.replace("5", "S"));
  await expect(cell(page, "r1c1")).toHaveAccessibleName(/5, given/);
  await page.getByRole("textbox").fill(PUZZLE.replace(/.{9}/g, "$&\n"));
  await button(page, "Read the text").click();
  await expect(page.getByText("ready to play")).toBeVisible();
  expect(await digitsOn(page)).toBe(PUZZLE);
  await button(page, "Undo").click();
  await expect(cell(page, "r1c1")).toHaveAccessibleName(/5, given/);
});

test("a dropped file of many lets you choose, and its names stay text", async ({ page }) => {
  const name = "<img src=x> & co";
  await page.goto("");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "mine.csv"));
      return data;
    },
    `name,puzzle\r\nFirst,${PUZZLE}\r\nShort,${PUZZLE.slice(1)}\r\n${name},${EXPERT}\r\n`,
  );
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByLabel("Choose one of 3 puzzles").selectOption({ index: 1 });
  await expect(page.getByRole("alert")).toContainText("80");
  await page.getByLabel("Choose one of 3 puzzles").selectOption({ index: 2 });
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  expect(await digitsOn(page)).toBe(EXPERT);
});

test("a file in UTF-16 is opened", async ({ page }) => {
  await page.goto("#/bring");
  const buffer = Buffer.from(`\ufeff${PUZZLE}\r\n`, "utf16le");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("ready to play")).toBeVisible();
  expect(await digitsOn(page)).toBe(PUZZLE);
});

test("a bad link says what is wrong with it", async ({ page }) => {
  const digits = PUZZLE.replaceAll(".", "0");
  for (const [word, cause] of [
    [`v1p${digits.slice(0, 70)}`, "cut short"],
    [`v3p${digits}`, "format version 3"],
    [`v1p66${digits.slice(2)}`, "row 1 has 6 twice"],
  ]) {
    await page.goto(`#${word}`);
    await expect(page.locator(".trouble")).toContainText(cause ?? "");
  }
});
