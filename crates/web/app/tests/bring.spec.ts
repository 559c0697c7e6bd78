import { expect } from "@playwright/test";
import { Game } from "ninebit";
import {
  button,
  cell,
  digitsOn,
  EXPERT,
  link,
  PUZZLE,
  paste,
  ROOT,
  tap,
  test,
  write,
} from "./site.ts";

test("a typed puzzle outlasts a reload, and its typo is found", async ({ page }) => {
  await page.goto("#/bring");
  await cell(page, "r1c1").click();
  await page.keyboard.type(PUZZLE.replace("71", "79"));
  await page.reload();
  expect(await digitsOn(page)).toBe(PUZZLE.replace("71", "79"));
  await expect(page.getByRole("alert")).toContainText("column 3 has 9 twice");
  await expect(cell(page, "r2c3")).toHaveAccessibleName(/clashes/);
  await cell(page, "r2c3").click();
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
  await page.getByLabel("Choose one of 3 puzzles").selectOption("1");
  await expect(page.getByRole("alert")).toContainText("80");
  await expect(button(page, "Play")).toBeDisabled();
  await expect(page.getByText("ready to play")).toHaveCount(0);
  await page.getByLabel("Choose one of 3 puzzles").selectOption("2");
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  expect(await digitsOn(page)).toBe(EXPERT);
  await page.goBack();
  await expect(page.getByLabel("Choose one of 3 puzzles")).toBeVisible();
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

test("the givens that may have a typo are marked, and none is changed blindly", async ({
  page,
}) => {
  await page.goto("#/bring");
  await cell(page, "r1c1").click();
  const typed = "7..92....2......81..81.........5.91.9.2...4.3.57.3.........65..63......8....17..4";
  await page.keyboard.type(`${typed}9`);
  expect(await digitsOn(page)).toBe(typed);
  await button(page, "Play").click();
  await expect(cell(page, "r7c7")).toHaveAccessibleName(/check this/);
  await expect(page.locator("[data-wrong]:not([data-given])")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^Change/ })).toHaveCount(0);
  await cell(page, "r7c7").click();
  await expect(button(page, "Change r7c7 to 3")).toBeVisible();
});

test("a pasted link keeps its work through a mend, and a half-typed puzzle waits", async ({
  page,
  host,
}) => {
  await page.goto("#/bring");
  await write(page, "r5c5", 1);
  await link(page, "Home").click();
  const game = new Game(`7${PUZZLE.slice(1)}`);
  game.place("r1c2", 2);
  game.toggleMark("r1c3", 4);
  await paste(page, `${host.address}#${game.positionLink()}`);
  await expect(page.getByRole("alert")).toContainText("no solution");
  await write(page, "r1c1", 6);
  await tap(button(page, "Play"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your puzzle");
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
  await expect(cell(page, "r1c3")).toHaveAccessibleName(/: notes 4$/);
  await expect(cell(page, "r1c5")).toHaveAccessibleName(/blank$/);
  await page.goBack();
  await expect(cell(page, "r5c5")).toHaveAccessibleName(/1, given/);
  await expect(page.getByRole("textbox")).toHaveValue("");
});

test("Undo brings back the text that a paste replaced", async ({ page }) => {
  await page.goto("#/bring");
  await page.getByRole("textbox").pressSequentially("6..3");
  await page.getByRole("heading", { level: 1 }).focus();
  await paste(page, "nonsense");
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByRole("textbox")).toHaveValue("6..3");
});

test("a draft of version 1 opens", async ({ page }) => {
  await page.goto("#/bring");
  const saves = {
    "ninebit:draft": JSON.stringify({ givens: PUZZLE, version: 1 }),
    "ninebit:text": "half",
  };
  await page.evaluate((saves) => Object.assign(localStorage, saves), saves);
  await page.reload();
  await write(page, "r1c2", 2);
  await expect.poll(() => digitsOn(page)).toBe(`62${PUZZLE.slice(2)}`);
  await expect(page.getByRole("textbox")).toHaveValue("half");
});

test("a picture is read, and its doubtful cells are put right before it is played", async ({
  page,
}) => {
  await page.goto("#/bring");
  await page.getByLabel("Take a photo").setInputFiles(`${ROOT}/fixtures/pictures/misprint.png`);
  await expect(page.getByText("2 cells to check")).toBeVisible();
  await page.reload();
  await expect(page.locator(".comparison image")).toHaveCount(2);
  await expect(button(page, "Play")).toBeDisabled();
  await button(page, "It is right").click();
  await expect(cell(page, "r1c2")).toHaveAttribute("aria-selected", "true");
  await button(page, "Mine").click();
  await button(page, "2").click();
  await button(page, "Play").click();
  await expect(button(page, "Hint")).toBeVisible();
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
  expect(await digitsOn(page)).toBe(`62${PUZZLE.slice(2)}`);
});

test("a picture with no grid says so", async ({ page }) => {
  await page.goto("#/bring");
  await page.getByLabel("Open a file").setInputFiles("public/icon-192.png");
  await expect(page.getByRole("alert")).toContainText("no 9x9 grid");
});
