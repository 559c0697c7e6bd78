// Visits every screen in both themes, checks it, and leaves its picture in `test-results`.

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { SCREENS, visit } from "./scenes.ts";
import { test } from "./site.ts";

for (const name of Object.keys(SCREENS)) {
  test(`the screen "${name}" fits, and is accessible`, async ({ page }, { project }) => {
    await visit(page, name);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      const path = `test-results/screens/${project.name}-${colorScheme}-${name}.png`;
      await page.screenshot({ path, animations: "disabled" });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    }
    const overflowing = await page
      .locator("html, .frame, .room")
      .evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className),
      );
    expect.soft(overflowing).toEqual([]);
    for (const part of await page.locator(".sudoku, .controls, .replies, nav").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the board, the pad and the tools stay put, whatever is said", async ({ page }) => {
  const placesOn = (page: Page) =>
    page
      .locator(".sudoku, .pad button, .tools button")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  await visit(page, "play");
  const places = await placesOn(page);
  for (const key of ["h", "h", "h", "2", "k", "c", "n", "w"]) {
    await page.keyboard.press(key);
    await expect(page.locator(".running")).toHaveCount(0);
    expect(await placesOn(page), key).toEqual(places);
  }
});
