import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// Playwright's own browser is the fallback: `npx playwright install chromium`.
const chromium = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  timeout: 240_000,
  workers: 2,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: { launchOptions: { executablePath: chromium }, locale: "en-GB", actionTimeout: 60_000 },
  projects: [
    {
      name: "phone",
      testMatch: /(bring|learn|play|screens|taps|understand)\.spec/,
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
    {
      name: "sideways",
      testMatch: "screens.spec.ts",
      use: {
        viewport: { width: 640, height: 360 },
        hasTouch: true,
        isMobile: true,
      },
    },
    {
      name: "desktop",
      testIgnore: "taps.spec.ts",
      use: { viewport: { width: 1280, height: 800 } },
    },
  ],
});
