/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ url: string, sent: { file: string, bytes: number }[] }} Site */

/** @type {(values: number[], share: number) => number} */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** @type {(label: string, value: number, unit: string, limit?: number) => void} */
export function report(label, value, unit, limit) {
  const verdict = limit === undefined ? "" : `target ${limit} ${unit}: ${value <= limit ? "met" : "MISSED"}`;
  console.log(`  ${label.padEnd(60)}${value.toFixed(1).padStart(7)} ${unit.padEnd(4)}${verdict}`);
}

/**
 * The gzipped kB that the server sends to a cold cache, until `firstMove` has been made.
 * @type {(browser: Browser, site: Site, hash: string, firstMove: (page: Page) => Promise<void>) => Promise<number>}
 */
export async function kilobytesUntil(browser, site, hash, firstMove) {
  // The copy for use offline is fetched only after the first move, or after five idle seconds.
  const page = await browser.newPage({ serviceWorkers: "block" });
  site.sent.length = 0;
  await page.goto(site.url + hash);
  await firstMove(page);
  await page.close();
  return site.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
}

/**
 * How long a click or a key holds the main thread: its handlers, the save, style, layout and paint.
 * It waits first, as a player would, for the last action's animations to end.
 * @type {(control: import("@playwright/test").Locator, key?: string) => Promise<number>}
 */
export const mainThreadMs = (control, key) =>
  control.evaluate(async (element, key) => {
    await new Promise((resolve) => setTimeout(resolve, 600));
    // Acting at the start of a frame puts that frame's rendering before the message.
    await new Promise((resolve) => requestAnimationFrame(resolve));
    const { port1, port2 } = new MessageChannel();
    const began = performance.now();
    if (key) element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    else element.click();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    return performance.now() - began;
  }, key);
