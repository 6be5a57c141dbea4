import { percentile, report } from "./measure.js";

const DEALS = 2000;

/** @type {(browser: import("./measure.js").Browser, site: import("./measure.js").Site) => Promise<void>} */
export async function measureBudget(browser, site) {
  console.log("\nBudget Blueprint SG");
  const page = await browser.newPage();
  await page.goto(`${site.url}#/budget`);
  const solved = await page.evaluate(async (deals) => {
    const { bestOfDeal } = await window.smallRealms.load("budget");
    return Array.from({ length: deals }, (_, deal) => {
      const began = performance.now();
      return { best: bestOfDeal(`bench ${deal}`), ms: performance.now() - began };
    });
  }, DEALS);
  await page.close();
  const times = solved.map(({ ms }) => ms);
  report(`Solving a whole deal, median of ${DEALS}`, percentile(times, 0.5), "ms");
  report("Solving a whole deal, 99th percentile", percentile(times, 0.99), "ms", 50);
  report("A deal's best score, median", percentile(solved.map(({ best }) => best), 0.5), "NWP");
}
