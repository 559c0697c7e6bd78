// Every screen of the site, and the way to it.

import { expect, type Page } from "@playwright/test";
import {
  button,
  cell,
  EXPERT,
  link,
  openPuzzle,
  PUZZLE,
  paste,
  ROOT,
  SOLUTION,
  tap,
  write,
} from "./site.ts";

type Way = (page: Page) => Promise<unknown>;

const play: Way = async (page) => {
  await openPuzzle(page, EXPERT);
  await expect(page.getByText(", about")).toBeVisible();
  await button(page, "Fill").click();
  await cell(page, "r1c3").click();
  for (const digit of [3, 4, 8]) await page.keyboard.press(`Shift+Digit${digit}`);
  await write(page, "r1c2", 5);
  await cell(page, "r1c4").click();
};

/** The way to the game, on by these keys, and then to that tab. */
function inGame(keys: string[], tab?: string): Way {
  return async (page) => {
    await play(page);
    for (const key of keys) {
      await page.keyboard.press(key);
      await expect(page.locator(".running")).toHaveCount(0);
    }
    if (tab) await link(page, tab).click();
  };
}

function after(way: Way, more: Way): Way {
  return (page) => way(page).then(() => more(page));
}

const solved: Way = async (page) => {
  await openPuzzle(page, `.${SOLUTION.slice(1)}`);
  await write(page, "r1c1", 6);
  await expect(link(page, /^Lesson: /)).toBeVisible();
};

/** Each screen by its name, with a selector that matches once it is whole. */
export const SCREENS: Record<string, [way: Way, sign: string]> = {
  play: [play, ".marks [data-same]"],
  colours: [
    inGame([
      "c",
      "1",
      "ArrowRight",
      "2",
      "ArrowRight",
      "3",
      "ArrowDown",
      "ArrowDown",
      "ArrowDown",
      "4",
    ]),
    ".targets",
  ],
  hint: [inGame(["h"]), ".asked .caption"],
  "hint-step": [inGame(["h", "h", "h"]), ".board .placed"],
  check: [inGame(["2", "ArrowRight", "2", "ArrowRight", "2", "ArrowRight", "2", "k"]), ".trouble"],
  paused: [inGame(["p"]), ".paused"],
  share: [after(play, (page) => button(page, "Share").click()), "dialog[open] .link"],
  settings: [after(play, (page) => button(page, "Settings").click()), "dialog[open] .switch"],
  solved: [solved, ".finish h2"],
  home: [after(after(solved, play), (page) => link(page, "Home").click()), ".games li"],
  explain: [
    after(inGame([], "Explain"), (page) => page.getByRole("button", { name: /hardest/ }).click()),
    ".board .strong",
  ],
  steps: [
    after(inGame([], "Steps"), async (page) => {
      await expect(page.getByText("open now")).toBeVisible();
      await page.locator("summary", { hasText: /^Pointing/ }).click();
      await tap(page.locator(".kind[open] button").first());
    }),
    ".caption",
  ],
  masks: [inGame([], "Masks"), ".sum"],
  bring: [
    async (page) => {
      await page.goto("#/bring");
      await paste(page, `${PUZZLE.replace("6", "2")}\n${PUZZLE.replace("5", "S")}\n`);
    },
    ".trouble",
  ],
  picture: [
    async (page) => {
      await page.goto("#/bring");
      await page.getByLabel("Take a photo").setInputFiles(`${ROOT}/fixtures/pictures/misprint.png`);
    },
    ".comparison",
  ],
  learn: [(page) => page.goto("#/learn"), ".list a"],
  lesson: [(page) => page.goto("#/learn/xy-wing"), ".caption"],
  practice: [(page) => page.goto("#/learn/xy-wing/practice"), ".marks"],
  glossary: [(page) => page.goto("#/learn").then(() => page.goto("#/glossary/fin")), ".wanted"],
  missing: [(page) => page.goto("#/game/0"), ".page"],
};

export async function visit(page: Page, name: string): Promise<void> {
  const [way, sign = ""] = SCREENS[name] ?? [];
  await way?.(page);
  await expect(page.locator(sign).first()).toBeAttached();
  await expect(page.locator(".running")).toHaveCount(0);
}
