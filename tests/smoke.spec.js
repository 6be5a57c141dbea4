// Enough to know that a site is worth publishing. It needs nothing but dist/.
import { playToEnd } from "./packs/teacher.js";
import { expect, test } from "./support/fixtures.js";

const PAGES = { budget: "budget?", cabinet: "budget?mode=cabinet", hamerabi: "hamerabi?", court: "hamerabi?mode=court", santa: "santa?", frontier: "santa?mode=frontier" };

test("the home page has three doors, and leads to the teacher's page and its downloads", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".door")).toHaveCount(3);
  await page.getByRole("link", { name: "For teachers" }).click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/budget/);
  expect((await page.request.get("downloads/budget-scorm12.zip")).ok()).toBe(true);
});

for (const [game, route] of Object.entries(PAGES)) {
  test(`${game} plays to its end`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`#/${route}&deal=smoke`);
    await playToEnd(page, game);
  });
}
