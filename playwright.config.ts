import { defineConfig } from "@playwright/test";
import { chromiumArgs, findChromium } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // One more than the cores, since tests spend part of their time waiting for bots and timers.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    locale: "en-US",
    viewport: { width: 390, height: 844 },
    launchOptions: { executablePath: findChromium(), args: chromiumArgs },
  },
});
