// Serves the built site to each test, under a sub-path, as the plainest of hosts would.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../../../..");
/** Where `cargo xtask web` put the site and the package. */
export const BUILT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "web");
export const BINARY = process.env.NINEBIT ?? resolve(ROOT, "target/release/ninebit");

export const PUZZLE =
  "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";
export const SOLUTION =
  "624357189971628354835491726563872941289134675417569238346215897752986413198743562";
export const EXPERT =
  "2..........764..5.....58..391.....6.......73...53.......18..5.7..9......6....12..";

const FOLDER = "/games/sudoku/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Host {
  address: string;
  /** The build that it serves. */
  folder: string;
  /** What the host makes of each file before it sends it. `null` is no file. */
  edit: (name: string, content: Buffer) => Buffer | string | null;
  close(): void;
}

export const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  host: async ({}, use) => {
    const server = createServer(async (request, response) => {
      const name = request.url?.split("?")[0]?.replace(FOLDER, "") || "index.html";
      const body = await readFile(join(host.folder, name)).then(
        (content) => host.edit(name, content),
        () => null,
      );
      response.writeHead(body ? 200 : 404, {
        "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      });
      response.end(body);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const host: Host = {
      address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
      folder: join(BUILT, "site"),
      edit: (_, content) => content,
      close: () => server.close().closeAllConnections(),
    };
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.address),
  page: async ({ page, host }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().includes(new URL(host.address).host) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** What the command prints. `NINEBIT` names its binary. */
export function command(args: string[], input = ""): string {
  try {
    return execFileSync(BINARY, args, {
      input,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1 << 28,
    });
  } catch (error) {
    // Exit code 1 is an answer too.
    const { status, stdout } = error as { status: number; stdout: string };
    if (status !== 1) throw error;
    return stdout;
  }
}

export function cell(page: Page, name: string): Locator {
  return page.locator(`[role=gridcell][data-cell=${name}]`);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function link(page: Page, name: string | RegExp): Locator {
  return page.getByRole("link", { name });
}

/** Clicks after a pause, as the site would take two quick clicks in one place for a double tap. */
export async function tap(control: Locator): Promise<void> {
  await control.page().waitForTimeout(450);
  await control.click();
}

export async function openPuzzle(page: Page, puzzle = PUZZLE): Promise<void> {
  await page.goto(`#v1p${puzzle.replaceAll(".", "0")}`);
  await expect(button(page, "Hint")).toBeVisible();
}

export async function write(page: Page, name: string, digit: number): Promise<void> {
  await cell(page, name).click();
  await page
    .locator(".pad button")
    .nth(digit - 1)
    .click();
}

/** The digits on the board, as a screen reader has them. */
export async function digitsOn(page: Page): Promise<string> {
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  const labels = await page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  return labels.map((label) => /: (\d)/.exec(label ?? "")?.[1] ?? ".").join("");
}

export async function paste(page: Page, text: string): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
