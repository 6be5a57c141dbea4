// How every game offers its modes, and how a mode with a page of its own is reached.
import { TERM, play, start } from "./cabinet/player.js";
import { button, choose, copyCode, dialog, loadCode } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";

test.use({ reducedMotion: "reduce" });

const title = (page) => page.locator("#app h1");
const mode = (page, name) => page.getByRole("radiogroup", { name: "Mode" }).getByRole("radio", { name });
const CABINET = "Budget Blueprint SG: Cabinet";

for (const [game, count, chosen] of [["budget", 2, /The original/], ["hamerabi", 3, /Chronicle/], ["santa", 3, /Santa's Order/]]) {
  test(`${game}'s intro offers its modes with their lengths, and names the original`, async ({ page }) => {
    await page.goto(`#/${game}`);
    await expect(mode(page, /minutes/)).toHaveCount(count);
    await expect(mode(page, /The original/)).toHaveCount(1);
    await expect(mode(page, chosen)).toBeChecked();
  });
}

test("choosing a mode on another page keeps the name, the deal and the focus", async ({ page }) => {
  await page.goto("#/budget");
  await page.getByLabel("Your name").fill("Mei 美玲");
  await page.getByLabel("Deal").fill("3A & B");
  await mode(page, /Cabinet/).click();
  await expect(title(page)).toHaveText(CABINET);
  await expect(mode(page, /Cabinet/)).toBeFocused();
  await expect(page.getByLabel("Your name")).toHaveValue("Mei 美玲");
  await expect(page.getByLabel("Deal")).toHaveValue("3A & B");
  expect(page.url()).not.toContain("Mei");
  await page.keyboard.press("ArrowLeft");
  await expect(title(page)).toHaveText("Budget Blueprint SG");
  await expect(mode(page, /The original/)).toBeChecked();
});

test("the home page leads to each mode, and Continue to the one that is under way", async ({ page }) => {
  await page.goto("");
  await expect(page.getByRole("link", { name: /Budget Blueprint SG/ })).toHaveAttribute("href", "#/budget");
  await expect(page.locator(".door").filter({ hasText: "Santa's Town" })).toHaveAttribute("href", "#/santa?mode=frontier");
  await expect(page.locator(".door").filter({ hasText: "Hamerabi" })).toHaveAttribute("href", "#/hamerabi?mode=court");
  await page.getByRole("link", { name: "Cabinet 20 minutes" }).click();
  await button(page, "Start").click();
  await page.locator(".mandate").first().click();
  await page.reload();
  await expect(title(page)).toHaveText(CABINET);
  await page.getByRole("link", { name: /home/i }).click();
  await page.getByRole("link", { name: /Budget Blueprint SG.*Continue/ }).click();
  await button(page, "Continue").click();
  await expect(page.locator(".card")).toHaveCount(5);
});

test("each mode keeps its own scores, and reaches the other's saves and codes", async ({ page }) => {
  await start(page, TERM.moves);
  await page.keyboard.press("Escape");
  const code = await copyCode(page);
  await page.goto("#/budget");
  await expect(title(page)).toHaveText("Budget Blueprint SG");
  await choose(page, "Game", "High scores");
  await expect(dialog(page)).not.toContainText(/NWP|could not/);
  await page.keyboard.press("Escape");
  await loadCode(page, code);
  await expect(dialog(page).getByRole("alert")).toContainText(CABINET);
  await page.keyboard.press("Escape");
  await page.getByRole("listitem").filter({ hasText: "Cabinet" }).getByRole("button", { name: "See result" }).click();
  await expect(dialog(page)).toContainText("Your mark is 100");

  await page.goto(`#/budget?review=${code}`);
  await expect(page.getByRole("heading", { name: "Who gained, and who waited" })).toBeVisible();
});

test("a link's mode is read as mail leaves it, and an unknown one is named", async ({ page }) => {
  await page.goto("#/budget?deal=t&amp;Mode=Cabinet).");
  await expect(title(page)).toHaveText(CABINET);
  await page.goto("#/budget?mode=senate");
  await expect(page.getByText("This link is wrong")).toContainText('"senate", but the choices are original and cabinet');
});

test("a teacher sets Cabinet, downloads it, and collects it", async ({ page, site }) => {
  await page.goto("#/teacher");
  await page.getByLabel("Deal", { exact: true }).fill(TERM.deal);
  await page.getByRole("radio", { name: "My events" }).check();
  await mode(page, /Cabinet/).check();
  await expect(page.getByRole("radio", { name: "My events" })).toBeHidden();
  const link = `${site}#/budget?deal=t&mode=cabinet&counts=best`;
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /SCORM/ }).click();
  expect((await download).suggestedFilename()).toBe("budget-cabinet-scorm12.zip");

  await page.goto("#/teacher/results");
  await page.locator("#chooser").setInputFiles({ name: "mei.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(TERM)) });
  await expect(page.getByRole("row", { name: /Mei Ling/ })).toContainText("100");
  await expect(page.getByText("Worst off at the end")).toBeVisible();

  await page.goto(link);
  await expect(page.locator(".lesson")).toContainText("Cabinet");
  await button(page, "Start").click();
  await play(page, TERM.moves.slice(0, 2));
});
