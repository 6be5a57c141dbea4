// Measures the release site in Chromium. It reports; the tests hold no timings.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { serveSite } from "../tests/support/server.js";
import { measureBudget } from "./budget.js";
import { measureHamerabi } from "./hamerabi.js";
import { measureReview } from "./review.js";
import { measureSanta } from "./santa.js";
import { measureTeacher } from "./teacher.js";

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);
try {
  await measureBudget(browser, site);
  await measureHamerabi(browser, site);
  await measureSanta(browser, site);
  await measureReview(browser, site);
  await measureTeacher(browser, site);
} finally {
  await browser.close();
  site.close();
}
