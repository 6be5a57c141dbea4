import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

/** The other engines, the monkey, and any test that is tagged as needing the JavaScript fallback or much time. */
const SLOW = /engines\/play\.spec|monkey\.spec|@fallback|@slow/;
const INSTALLING = ["install.spec.js", "upgrade.spec.js"];

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  projects: [
    { name: "site", testIgnore: INSTALLING, grepInvert: SLOW },
    // Only `./run test --full` runs these two.
    { name: "slow", grep: SLOW },
    { name: "install", testMatch: INSTALLING, fullyParallel: false, timeout: 1_800_000 },
  ],
  // Only the offline tests want a service worker between them and the server.
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
