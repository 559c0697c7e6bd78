// Plays a game through a reload, and takes a hint, in Debian's builds of Firefox and WebKitGTK.

import { execFileSync, spawn } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { PUZZLE, SOLUTION, test } from "./site.ts";

interface Browser {
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** The value of an expression in the page. */
  ask(expression: string): Promise<unknown>;
}

async function playIn(browser: Browser, address: string): Promise<void> {
  const textOf = (selector: string) =>
    expect.poll(() => browser.ask(`document.querySelector('${selector}')?.textContent ?? ""`));
  const cell = (index: number) =>
    `[role=gridcell][data-cell=r${Math.floor(index / 9) + 1}c${(index % 9) + 1}]`;
  const write = async (index: number) => {
    await browser.click(cell(index));
    await browser.click(`.pad button:nth-child(${SOLUTION[index]})`);
    await textOf(cell(index)).toBe(SOLUTION[index]);
  };

  await browser.open(`${address}#${PUZZLE}`);
  await textOf(cell(0)).toBe("6");
  await write(1);
  await browser.reload();
  await textOf(cell(1)).toBe("2");

  await browser.click(".tools button:last-child");
  for (const words of ["Look at", "Technique", ", so it is"]) {
    await textOf(".caption .text").toContain(words);
    // Or it would count as a double tap.
    await new Promise((done) => setTimeout(done, 450));
    await browser.click(".replies .primary");
  }
  await expect
    .poll(() => browser.ask("document.querySelectorAll('.digit').length"))
    .toBe(PUZZLE.replaceAll(".", "").length + 2);
  for (let index = 0; index < 81; index++) {
    if (await browser.ask(`!document.querySelector('${cell(index)} .digit')`)) await write(index);
  }
  await textOf(".finish h2").toBe("Solved");
}

test("a game is played in Firefox", async ({ host }) => {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await firefox.newPage();
    const browser: Browser = {
      open: (address) => page.goto(address),
      reload: () => page.reload(),
      click: (selector) => page.click(selector),
      ask: (expression) => page.evaluate(expression),
    };
    await playIn(browser, host.address);
  } finally {
    await firefox.close();
  }
});

test("a game is played in WebKit", async ({ host }) => {
  const port = 20_000 + (process.pid % 10_000);
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const send = async (path: string, body: object = {}) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
    const { sessionId: id } = await send("", { capabilities: {} });
    const browser: Browser = {
      open: (url) => send(`/${id}/url`, { url }),
      reload: () => send(`/${id}/refresh`),
      async click(value) {
        const [element] = Object.values(
          await send(`/${id}/element`, { using: "css selector", value }),
        );
        await send(`/${id}/element/${element}/click`);
      },
      ask: (expression) =>
        send(`/${id}/execute/sync`, { script: `return ${expression}`, args: [] }),
    };
    await playIn(browser, host.address);
  } finally {
    // The whole group, with the display and the browser.
    if (driver.pid) process.kill(-driver.pid);
  }
});
