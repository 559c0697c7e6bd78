import { expect } from "@playwright/test";
import {
  button,
  cell,
  command,
  digitsOn,
  link,
  openPuzzle,
  PUZZLE,
  SOLUTION,
  test,
  write,
} from "./site.ts";

test("digits and marks are written, erased, undone and redone", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Notes").click();
  await write(page, "r1c3", 2);
  await write(page, "r1c3", 4);
  await button(page, "Notes").click();
  await expect(cell(page, "r1c3")).toHaveAccessibleName("row 1, column 3: notes 2 4");
  await write(page, "r1c2", 2);
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/notes 4$/);
  await expect(page.locator(".digit mark")).toHaveText(Array(4).fill("2"));
  await button(page, "Undo").click();
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/notes 2 4$/);
  await button(page, "Redo").click();
  await button(page, "Erase").click();
  await write(page, "r1c1", 9);
  expect(await digitsOn(page)).toBe(PUZZLE);
  await button(page, "Fill").click();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/candidates 2 4 9$/);
});

test("a clash shows at once, and a mistake on request", async ({ page }) => {
  await openPuzzle(page);
  await write(page, "r1c2", 6);
  await expect(cell(page, "r1c1")).toHaveAccessibleName(/clashes/);
  await write(page, "r1c2", 9);
  await expect(page.locator("[data-wrong]")).toHaveCount(0);
  await button(page, "Check").click();
  await expect(page.getByText("The digit in r1c2 is wrong.")).toBeVisible();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/check this/);
  await write(page, "r1c2", 2);
  await button(page, "Check").click();
  await expect(page.getByText("No mistakes so far.")).toBeVisible();
});

test("a game is finished by keyboard alone", async ({ page }) => {
  await openPuzzle(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+Digit9");
  await expect(cell(page, "r1c2")).toBeFocused();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/notes 9$/);
  await page.keyboard.press("Control+z");
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/blank$/);
  await page.keyboard.press("ArrowLeft");
  for (const [index, digit] of [...SOLUTION].entries()) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
});

test("a new puzzle has its grade, and the daily one is the command's", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await page.goto("");
  await link(page, /^Expert/).click();
  await expect(page.getByText(/^Expert, rated [678]\.\d$/)).toBeVisible();
  for (const _ of ["new", "resumed"]) {
    await page.goBack();
    await link(page, /^Daily puzzle/).click();
    expect(await digitsOn(page)).toBe(
      command(["generate", "--grade", "medium", "--seed", "20261225"]).trim(),
    );
  }
  await link(page, "Home").click();
  await expect(page.locator(".games li")).toHaveCount(2);
});

test("a link shares the puzzle or the position", async ({ page, browser }) => {
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  await button(page, "Notes").click();
  await write(page, "r1c3", 4);
  await button(page, "Share").click();
  const other = await browser.newPage();
  await other.goto(await page.getByRole("textbox", { name: "Link to the puzzle" }).inputValue());
  expect(await digitsOn(other)).toBe(PUZZLE);
  const position = await page.getByRole("textbox", { name: "Link to your position" }).inputValue();
  await other.goto(position);
  await expect(cell(other, "r1c2")).toHaveAccessibleName(/: 2$/);
  await expect(cell(other, "r1c3")).toHaveAccessibleName(/notes 4$/);
  await expect(cell(other, "r1c5")).toHaveAccessibleName(/blank$/);
  expect(command(["solve"], position).trim()).toBe(SOLUTION);
  await other.close();
});
