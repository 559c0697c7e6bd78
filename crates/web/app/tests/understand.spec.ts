import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  cell,
  command,
  EXPERT,
  link,
  openPuzzle,
  PUZZLE,
  paste,
  ROOT,
  tap,
  test,
  write,
} from "./site.ts";

test("a hint comes in stages from the player's position, and can be applied", async ({ page }) => {
  await openPuzzle(page);
  await write(page, "r1c2", 2);
  const [look, technique, step] = command(
    ["hint", "--level", "3"],
    `${PUZZLE}\n62${PUZZLE.slice(2)}\n`,
  ).split("\n");
  const help = page.locator(".asked");
  await button(page, "Hint").click();
  await expect(help.locator(".caption .text")).toHaveText(look ?? "");
  await tap(button(page, "Tell me more"));
  await expect(help).toContainText(technique ?? "");
  await expect(page.locator(".board .placed")).toHaveCount(0);
  await tap(button(page, "Tell me more"));
  await expect(help).toContainText(step ?? "");

  // The picture lies exactly under the cells.
  const name = /r\dc\d/.exec(step ?? "")?.[0] ?? "";
  const [mark, square] = [
    await page.locator(".digits .placed").boundingBox(),
    await cell(page, name).boundingBox(),
  ];
  for (const [axis, size] of [
    ["x", "width"],
    ["y", "height"],
  ] as const) {
    const offset = mark && square && mark[axis] + mark[size] / 2 - square[axis];
    expect(offset).toBeGreaterThan(0);
    expect(offset).toBeLessThan(square?.[size] ?? 0);
  }
  await tap(button(page, "Apply"));
  await expect(cell(page, name)).toHaveAccessibleName(/: \d$/);
  await expect(page.locator("body")).not.toBeFocused();
  await button(page, "Hint").click();
  await button(page, "Dismiss").click();
  await expect(help).toHaveCount(0);
});

test("the explanation and its rating are the command's", async ({ page }) => {
  await openPuzzle(page, EXPERT);
  await expect(page.getByText(/^Expert, about/)).toBeVisible();
  await link(page, "Explain").click();
  await page.getByRole("button", { name: /hardest/ }).click();
  const { steps } = JSON.parse(command(["explain", "--format", "json", EXPERT]));
  const number = /Step (\d+) of (\d+)/.exec(await page.locator(".caption h2").innerText());
  expect(Number(number?.[2])).toBe(steps.length);
  await expect(page.locator(".caption .text")).toHaveText(steps[Number(number?.[1]) - 1].text);
  await button(page, "Next link").click();
  await expect(page.locator(".board .later").first()).toBeAttached();
  await expect(page.locator("[data-lit]").first()).toBeVisible();
  await link(page, /^Lesson: /).click();
  await expect(page.locator(".caption h2")).toHaveText("The idea");
  await page.goBack();
  await expect(page.locator(".caption h2")).toContainText(number?.[0] ?? "");
  await expect(page.locator(".facts dd").first()).toHaveText("7.1");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".caption h2")).toHaveText(`Solved in ${steps.length} steps`);
});

test("every open step is listed, and can be taken", async ({ page }) => {
  await openPuzzle(page);
  await link(page, "Steps").click();
  const { steps } = JSON.parse(command(["steps", "--format", "json", PUZZLE]));
  await expect(page.getByRole("heading", { name: `${steps.length} steps open now` })).toBeVisible();
  await page.getByText("Hidden single").click();
  await page.locator(".kind[open] button").first().click();
  await expect(page.locator(".caption .text")).toHaveText(steps[0].text);
  await tap(button(page, "Apply"));
  await expect(cell(page, steps[0].place[0].cell)).toHaveAccessibleName(/: \d$/);
});

test("a cell shows its three masks and their AND, pass by pass", async ({ page }) => {
  await openPuzzle(page);
  await link(page, "Masks").click();
  await cell(page, "r1c3").click();
  const rows = page.locator(".sum tbody tr");
  await expect(rows).toHaveText([
    "Row 1111011010245789",
    "Column 30001011102346",
    "Box 11000011102349",
    "AND00000101024",
  ]);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".sum")).toContainText("r1c3 is 4");
});

test("a rating that takes minutes leaves the page free, and ends with its screen", async ({
  page,
}) => {
  await page.goto("");
  await paste(page, readFileSync(`${ROOT}/fixtures/nested.sukaku`, "utf8"));
  await button(page, "Play").click();
  await button(page, "Notes").click();
  await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("Rating…")).toBeVisible();
  const ended = Promise.any(page.workers().map((it) => it.waitForEvent("close")));
  await link(page, "Home").click();
  await ended;
});

test("the next hint is worked out before it is asked for", async ({ page }) => {
  await page.addInitScript(() => {
    const [{ postMessage }, jobs] = [Worker.prototype, [] as string[]];
    Object.assign(window, { jobs });
    Worker.prototype.postMessage = function (request: { name: string }) {
      jobs.push(request.name);
      Reflect.apply(postMessage, this, [request]);
    };
  });
  const searches = () => page.evaluate<number>(`jobs.filter((name) => name === "hint").length`);
  await openPuzzle(page);
  await expect.poll(searches).toBe(1);
  await button(page, "Hint").click();
  await expect(page.locator(".asked")).toContainText("Look at");
  expect(await searches()).toBe(1);
});

test("a search can be cancelled, and tried again", async ({ page }) => {
  await openPuzzle(page);
  await expect(page.getByText(", about")).toBeVisible();
  // The next explanation never comes, however fast the machine is.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request: { name: string }) {
      if (request.name === "explain") Object.assign(Worker.prototype, { postMessage });
      else Reflect.apply(postMessage, this, [request]);
    };
  });
  const ended = Promise.any(page.workers().map((it) => it.waitForEvent("close")));
  await link(page, "Explain").click();
  await button(page, "Cancel").click();
  await ended;
  await tap(button(page, "Try again"));
  await expect(page.locator(".caption h2")).toContainText("Step 1 of");
});

test("notes are never judged, and a wrong digit is no ground for masks", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Notes").click();
  await write(page, "r1c2", 9);
  await button(page, "Hint").click();
  await expect(page.locator(".asked")).toContainText("Look at box 4.");
  await expect(page.locator(".asked")).toContainText("reasons from the digits");
  await expect(cell(page, "r1c2")).toHaveText("9");
  await write(page, "r1c3", 2);
  await button(page, "Hint").click();
  await expect(page.locator(".asked")).toContainText("Look at box 4.");
  await expect(page.locator(".asked")).not.toContainText("reasons from the digits");

  await button(page, "Notes").click();
  await write(page, "r1c2", 9);
  await link(page, "Masks").click();
  await expect(page.locator(".panel")).toContainText("The digit in r1c2 is wrong.");
  await expect(page.locator(".panel")).not.toContainText("naked single");
});

test("a chosen cell is settled, or says why it is not a digit, and one Undo takes that back", async ({
  page,
}) => {
  await openPuzzle(page);
  await cell(page, "r1c2").click();
  await button(page, "Why not…").click();
  await page.locator(".pad button").nth(2).click();
  await expect(page.locator(".asked")).toContainText(
    "r1c2 is not 3, because row 1 has its 3 in r1c4.",
  );
  await page.keyboard.press("s");
  await expect(page.locator(".replies .primary")).toBeVisible();
  while (await button(page, "Tell me more").isVisible()) await page.keyboard.press("h");
  await page.keyboard.press("a");
  await expect(cell(page, "r1c2")).toHaveAccessibleName(/: 2$/);
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
});
