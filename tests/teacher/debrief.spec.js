import { words } from "../languages/player.js";
import { button } from "../support/app.js";
import { expect, test } from "../support/fixtures.js";
import { meetsFloor, scrollNeeded } from "../support/floor.js";
import { CLASS, paste, rows } from "./class.js";

const slide = (page) => page.locator(".slide.shown");
const MODES = { "Budget Blueprint SG": [null, "Cabinet"], Hamerabi: ["Chronicle", "Court"], "Santa's Town": [null, "Frontier"] };

async function debriefSample(page, choices = [], language) {
  await page.goto("#/teacher");
  for (const name of choices.filter(Boolean)) await page.getByRole("radio", { name }).check();
  await page.getByLabel("Deal", { exact: true }).fill("3A");
  if (language) await page.getByLabel("Language").selectOption(language);
  await page.getByRole("link", { name: "Collect results" }).click();
  await button(page, "Try with a sample class").click();
  await expect(page.getByText("Bots played its games")).toBeVisible({ timeout: 150_000 });
  await page.getByRole("link", { name: "Debrief" }).click();
  await expect(page.locator(".studying")).toBeEmpty({ timeout: 400_000 });
}

/** Looks at each slide once it is revealed. */
async function eachSlide(page, look) {
  for (let at = 0; at < (await page.locator(".slide").count()); at++) {
    if (await slide(page).locator(".secret").count()) await page.keyboard.press("ArrowRight");
    await expect(page.locator(".slide").nth(at)).toBeVisible();
    await look(await slide(page).locator("h2").innerText());
    await page.keyboard.press("ArrowRight");
  }
}

test("a split shows the real board and asks for hands first, and nobody is named until asked", async ({ page }) => {
  await debriefSample(page);
  await expect(slide(page)).toContainText(/How we did.*The advisor\d+ NWP.*bots played/s);
  await page.keyboard.press("ArrowRight");
  await expect(slide(page)).toContainText("Hands up");
  await expect(slide(page).frameLocator("iframe").locator(".priorities .card")).toHaveCount(3);
  await expect(slide(page).getByText("average mark").first()).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await expect(slide(page).getByText("average mark").first()).toBeVisible();
  await page.keyboard.press("Home");
  await eachSlide(page, (title) => meetsFloor(page, title));
  await expect(page.getByRole("main")).not.toContainText(/Bot \d/);
  await button(page, "Names").click();
  await expect(slide(page)).toContainText(/In our own words.*Bot \d/s);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /:(save|guest):/.test(key)))).toEqual([]);
});

test("printing draws every slide with its answers, one to a page", async ({ page }) => {
  await debriefSample(page);
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await button(page, "Print").click();
  await page.waitForFunction(() => window.hasPrinted, null, { timeout: 60_000 });
  await expect(page.locator(".secret")).toHaveCount(0);
  const pages = String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(await page.locator(".slide h2").count());
});

test("the slides and their boards follow the lesson's language, and the page goes back to English", async ({ page }) => {
  await debriefSample(page, [], "Simplified Chinese");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh");
  await expect(slide(page).locator("h2")).toHaveText(await words(page, "debrief-spread"));
  await page.keyboard.press("ArrowRight");
  await expect(slide(page)).not.toContainText(/[a-z]{3}/);
  await expect(slide(page).frameLocator("iframe").locator("html")).toHaveAttribute("lang", "zh");
  await page.keyboard.press("Escape");
  await expect(button(page, "Add codes")).toBeVisible();
  await expect(page.locator(".class-table")).toContainText("NWP");
});

for (const [game, modes] of Object.entries(MODES)) {
  for (const mode of modes) {
    test(`every slide of ${mode ?? game} fits 1280×720, and has a question @slow`, async ({ page }) => {
      test.slow();
      await debriefSample(page, [game, mode]);
      await eachSlide(page, async (title) => {
        expect.soft(await scrollNeeded(page), title).toBe(0);
        await expect(slide(page).locator(".question")).toContainText("?");
      });
    });
  }
}

test("the debrief can be closed while it is reading from storage", async ({ page }) => {
  await page.goto("#/teacher/results");
  await paste(page, CLASS.join("\n"));
  await expect(rows(page)).toHaveCount(CLASS.length);
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (location.hash.includes("debrief") && key.startsWith("studies")) {
        history.replaceState(null, "", "#/teacher/results");
        queueMicrotask(() => (dispatchEvent(new HashChangeEvent("hashchange")), (window.wasClosed = true)));
      }
      return get.call(this, key);
    };
  });
  await page.getByRole("link", { name: "Debrief" }).click();
  await page.waitForFunction(() => window.wasClosed);
  await paste(page, CLASS[0]);
  await expect(page.getByText("1 repeat merged")).toBeVisible();
});
