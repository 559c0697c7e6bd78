// Taps every control of every screen twice. The second tap may reach only the control that the first
// did, with the same words on it, and not one that gives more away each time.

import { expect, type Page } from "@playwright/test";
import { SCREENS, visit } from "./scenes.ts";
import { test } from "./site.ts";

/** One cell and one key of the pad stand for the others, and one row for a list. */
const CONTROLS = [
  ":is(a, button, summary, label:has([type=checkbox])):not(.pad *, .course *, .further *, [target])",
  ".pad :first-child, .course li:first-child a, .further a:first-of-type, [data-cell=r5c5][role]",
].join(", ");

/** The controls that a click may reach twice: toggles, which end as they began, and those that step. */
const REPEATS = /^(Undo|Redo|Next|Previous|Blank|Next link|Previous picture|\d)$/;

/** Makes the page note each control that a click gets through to. */
function noteClicks(): void {
  const clicks: { control: Element; name: string }[] = [];
  Object.assign(window, { clicks });
  document.addEventListener(
    "click",
    ({ target, detail }) => {
      const control = (target as Element).closest("a, button, summary, label, [role=gridcell]");
      if (!control || detail === 0 || (target as Element).matches("input")) return;
      const name = control.getAttribute("data-cell") ?? control.ariaLabel ?? control.textContent;
      clicks.push({ control, name: (name ?? "").replace(/, \d left$/, "") });
    },
    { capture: true },
  );
}

function storedGames(page: Page): Promise<unknown[]> {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("ninebit:game:"))
      .map((key) => JSON.parse(localStorage[key]).undo.length),
  );
}

for (const name of Object.keys(SCREENS)) {
  test(`a double tap on "${name}" does nothing that one tap would not`, async ({ page }) => {
    await page.addInitScript(noteClicks);
    await visit(page, name);
    const within = name === "share" || name === "settings" ? page.locator("dialog[open]") : page;
    const controls = within.locator(CONTROLS).filter({ visible: true });
    const count = await controls.count();
    expect(count).toBeGreaterThan(0);
    for (let index = 0; index < count; index++) {
      // What the way here last tapped is no part of this double tap.
      await page.waitForTimeout(420);
      await controls.nth(index).scrollIntoViewIfNeeded();
      const {
        x = 0,
        y = 0,
        width = 0,
        height = 0,
      } = (await controls.nth(index).boundingBox()) ?? {};
      const games = await storedGames(page);
      await page.evaluate("clicks.length = 0");
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      const [first, second] = await page.evaluate<string[]>("clicks.map((it) => it.name)");
      expect(first).toBeDefined();
      if (second !== undefined) {
        expect(second).toBe(first);
        expect(await page.evaluate("clicks[0].control === clicks[1].control"), first).toBe(true);
        expect(second).not.toMatch(/^(Hint|Tell me more|Apply|Skip|Delete .*)$/);
      }
      const after = await storedGames(page);
      expect(Math.abs(after.length - games.length), first).toBeLessThan(2);
      if (after.length === games.length && !REPEATS.test(first ?? "") && name === "play") {
        expect(Number(after[0]) - Number(games[0]), first).toBeLessThan(2);
      }

      await page.evaluate(() => localStorage.clear());
      await page.goto("about:blank");
      if (index + 1 < count) await visit(page, name);
    }
  });
}
