import { expect } from "@playwright/test";
import { drill, Game, judge, techniques } from "ninebit";
import { button, cell, link, tap, test, write } from "./site.ts";

test("a technique has an example, and practice that is judged", async ({ page }) => {
  await page.goto("#/learn");
  await expect(page.locator(".list a")).toHaveCount(techniques().length + 1);
  await page.getByLabel("Find a technique").fill("x wing");
  await link(page, /^X-wing/).click();
  await expect(page.locator(".caption h2")).toHaveText("The idea");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".caption h2")).toHaveText("A near miss");
  await link(page, "Practice").click();
  await expect(page.getByText("Find the X-wing. Choose a cell")).toBeVisible();

  const { cells } = new Game(drill("x-wing", 0).task.position).view();
  const open = cells.flatMap(({ name, marks }) => marks.map((digit) => [name, digit] as const));
  for (const isRight of [false, true]) {
    const [name, digit] = open.find((it) => judge("x-wing", 0, ...it).isRight === isRight) ?? [
      "",
      0,
    ];
    await write(page, name, digit);
    await expect(page.locator(isRight ? ".right" : ".trouble")).toContainText(
      `${name} ${isRight ? "is not" : "turns out to be"} ${digit}`,
    );
  }
  await button(page, "Next position").click();
  await button(page, "Hint").click();
  await expect(page.locator(".caption")).toContainText("Look at the");
  await tap(button(page, "Show the answer"));
  await expect(page.locator(".caption .text")).toHaveText(drill("x-wing", 1).answer[0]?.text ?? "");
  await page.goto("#/learn");
  await page.reload();
  await expect(link(page, /^X-wing 1 solved/)).toBeVisible();
});

test("a term leads to the glossary, and Back to the same picture", async ({ page }) => {
  await page.goto("#/learn/words");
  await expect(page.locator(".caption h2")).toHaveText("The grid");
  await button(page, "Next").click();
  await page.locator(".text [data-cell=r5c9]").hover();
  await expect(cell(page, "r5c9")).toHaveAttribute("data-lit");
  await page.locator(".further a", { hasText: "cell" }).click();
  await expect(page.locator(".wanted")).toContainText("One of the 81 squares");
  await page.goBack();
  await expect(page.locator(".caption h2")).toHaveText("Cells");
});
