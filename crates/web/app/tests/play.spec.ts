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
  tap,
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
  await expect(page.locator("[role=gridcell][data-same]")).toHaveText(Array(4).fill("2"));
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
  await expect(page.getByText(/^Expert, about \d+ min$/)).toBeVisible();
  for (const _ of ["new", "resumed"]) {
    await page.goBack();
    await tap(link(page, /^Daily, 25 Dec 2026, (new|begun)/));
    expect(await digitsOn(page)).toBe(
      command(["generate", "--grade", "medium", "--seed", "20261225"]).trim(),
    );
  }
  await link(page, "Home").click();
  await expect(page.locator(".games li")).toHaveCount(2);
  await page.clock.setFixedTime("2026-12-26T00:01");
  await expect(page.locator(".days a").last()).toHaveAccessibleName("Daily, 26 Dec 2026, new");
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
  const solver = (await link(page, /SudokuWiki/).getAttribute("href")) ?? "";
  expect(command(["convert", "--format", "line"], solver).trim()).toBe(PUZZLE);

  // The link goes back to the game that it began.
  await write(other, "r2c1", 9);
  await other.goto(position);
  await expect(cell(other, "r2c1")).toHaveAccessibleName(/: 9$/);
  await other.close();
});

test("a drag chooses several cells, which are marked and coloured as one move", async ({
  page,
}) => {
  await openPuzzle(page);
  const pad = page.locator(".pad button");
  await cell(page, "r1c2").hover();
  await page.mouse.down();
  await cell(page, "r1c3").hover();
  await page.mouse.up();
  await pad.nth(3).click();
  await button(page, "Centre").click();
  await pad.nth(1).click();
  await button(page, "Colour").click();
  await button(page, "Colour green").click();
  await button(page, "Marks of 2").click();
  await button(page, "Colour red").click();
  await page.reload();
  const states = [
    "candidates 2 red, notes 4, green",
    "candidates 2, notes 4, green",
    "candidates 2, notes 4",
    "notes 4",
    "blank",
  ];
  for (const state of states) {
    await expect(cell(page, "r1c2")).toHaveAccessibleName(`row 1, column 2: ${state}`);
    await expect(cell(page, "r1c3")).toHaveAccessibleName(`row 1, column 3: ${state}`);
    await page.keyboard.press("Control+z");
  }
});

test("the digit can come first, is counted, and is cleared by a second tap", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, "r1c3").click();
  await page.getByLabel("Digit first").check();
  await button(page, "2, 6 left").click();
  expect(await digitsOn(page)).toBe(PUZZLE);
  await cell(page, "r1c2").click();
  await expect(button(page, "2, 5 left")).toHaveAttribute("aria-pressed", "true");
  await cell(page, "r1c2").click();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/blank$/);
});

test("one cell can be checked, and a game taken back to before its mistake", async ({ page }) => {
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  await write(page, "r1c3", 9);
  await write(page, "r1c5", 5);
  await button(page, "Check cell").click();
  await expect(page.getByText("No mistake in r1c5.")).toBeVisible();
  await expect(cell(page, "r1c3")).not.toHaveAccessibleName(/check this/);
  await button(page, "Check").click();
  await tap(button(page, "Go back to before my mistake"));
  await expect.poll(() => digitsOn(page)).toBe(`62${PUZZLE.slice(2)}`);
  await button(page, "Redo").click();
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/: 9/);
});

test("the clock pauses, and the finish has the time, the hints and a lesson", async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page, `..${SOLUTION.slice(2)}`);
  await expect(page.getByText("Easy, about")).toBeVisible();
  await page.clock.runFor(65_000);
  await button(page, "Pause").click();
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  await page.clock.runFor(600_000);
  await button(page, "Resume").click();
  await button(page, "Hint").click();
  await expect(page.locator(".caption")).toBeVisible();
  await write(page, "r1c1", 6);
  await write(page, "r1c2", 3);
  await expect(page.getByText("The digit in r1c2 is wrong.")).toBeVisible();
  await write(page, "r1c2", 2);
  await expect(page.locator(".finish dd")).toHaveText([/^1:\d\d$/, /min$/, "1"]);
  await expect(link(page, /^Lesson: /)).toBeVisible();
  await link(page, "Home").click();
  await expect(link(page, /^Easy best 1:/)).toBeVisible();
});

test("keys work on other layouts", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, "r1c2").click();
  const keys = [
    [{ key: "5", code: "Digit5", shiftKey: true }, /notes 5$/],
    [{ key: "ArrowLeft", code: "Numpad4", modifierNumLock: true }, /notes 4 5$/],
    [{ key: "é", code: "Digit2" }, /: 2$/],
    [{ key: "я", code: "KeyZ", ctrlKey: true }, /notes 4 5$/],
    [{ key: "а", code: "KeyF" }, /candidates 2 4 9, notes 4 5$/],
  ] as const;
  for (const [key, state] of keys) {
    await cell(page, "r1c2").dispatchEvent("keydown", key);
    await expect(cell(page, "r1c2")).toHaveAccessibleName(state);
  }
});

test("settings outlast a reload", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Settings").click();
  await button(page, "Dark").click();
  await page.getByLabel("Show the timer").uncheck();
  await page.getByLabel("Show every mistake at once").check();
  await page.reload();
  await write(page, "r1c2", 9);
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/check this/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("timer")).toHaveCount(0);
});
