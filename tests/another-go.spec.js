// Today's deal, a friend's challenge, and what an ending suggests.
import { readFileSync } from "node:fs";
import { CARELESS, CASES, closeEvent, play } from "./budget/player.js";
import { playToEnd } from "./packs/teacher.js";
import { expect, join, openRoom, test } from "./rooms/fixtures.js";
import { button, closeDialog, dialog, loadCode, realms } from "./support/app.js";
import { downloadPath } from "./support/downloads.js";
import { dialogMeetsFloor, meetsFloor, onEveryScreen } from "./support/floor.js";
import { GAMES, finish } from "./support/games.js";
import { studied } from "./support/review.js";

const [BUDGET] = GAMES;
const WEAK = { ...BUDGET, record: CARELESS };
const offers = (scope) => scope.getByRole("region", { name: "What next?" });
const todays = (page) => page.getByRole("navigation", { name: "Today's deal" }).getByRole("link");

async function challenge(page, name = "") {
  await button(page, "Challenge a friend").click();
  await dialog(page).getByLabel("Your name").fill(name);
  return dialog(page).getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

test("today's deal follows the device's date, is ticked once played, and copies without a spoiler", async ({ device }) => {
  const page = await device({ timezoneId: "Asia/Singapore", permissions: ["clipboard-read", "clipboard-write"] });
  await page.clock.setSystemTime(new Date("2027-03-04T17:00:00Z"));
  await page.goto("");
  await expect(todays(page)).toHaveText(["Cabinet", "Court", "Frontier"]);
  await todays(page).first().click();
  await expect(page.getByText("This is today's deal.")).toBeVisible();
  await expect(page.getByLabel("Deal")).toHaveValue("2027-03-05");
  await page.getByLabel("Your name").fill("Mei");
  await playToEnd(page);
  const [, mark] = /(\d+)%/.exec(await dialog(page).locator(".result-best .meter span").getAttribute("style"));
  await button(page, "Copy my result").click();
  await expect(dialog(page).getByText("Copied.")).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines).toEqual(["Small Realms · Cabinet · 2027-03-05", expect.stringMatching(/^[🟩⬜]{10}$/u), `${mark} out of 100 (try 1)`, expect.stringMatching(/#\/budget\?deal=2027-03-05&mode=cabinet$/)]);

  await page.goto("#/");
  await expect(todays(page)).toHaveText(["Cabinet ✓ played", "Court", "Frontier"]);
  await page.clock.setSystemTime(new Date("2027-03-05T16:30:00Z"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(todays(page)).toHaveText(["Cabinet", "Court", "Frontier"]);
});

test("a friend sees the score to beat, keeps it through a reload, and ends in Compare", async ({ device }) => {
  const [mei, ben] = [await device(), await device()];
  await mei.goto(BUDGET.page);
  await finish(mei, WEAK, { reflections: ["A secret."] });
  const link = await challenge(mei, "<b>M</b>");
  const score = realms("replay", CARELESS).at(-1).nwp;

  await ben.goto(link);
  await expect(ben.getByText(`<b>M</b> challenges you. To beat: ${score} NWP.`)).toBeVisible();
  await button(ben, "Start").click();
  await closeEvent(ben);
  await play(ben, CASES[0].record.moves.slice(0, 2));
  await ben.reload();
  await button(ben, "Continue").click();
  await expect(ben.getByRole("alert")).toContainText(`To beat: ${score} NWP`);
  await play(ben, CASES[0].record.moves.slice(2));
  await expect(dialog(ben)).toContainText(`You beat your friend! Their result: ${score} NWP.`);
  await button(dialog(ben), "Compare").click();
  await expect(ben.getByRole("table", { name: "The two games" }).getByRole("columnheader").last()).toHaveText(`<b>M</b> (try 1): ${score} NWP`);
  await expect(ben.getByRole("table", { name: "The two games" })).toBeInViewport();
  await expect(ben.getByRole("main")).not.toContainText(/A secret|Mei/);
  expect(await ben.evaluate(() => Object.keys(localStorage).filter((key) => /:(save|left|score|guest):/.test(key)).length)).toBe(1);

  await button(ben, "Restart with a new deal").click();
  await expect(ben.getByText("To beat")).toBeHidden();
  expect(ben.url()).not.toContain("challenge");
});

for (const game of GAMES) {
  test(`a challenge in ${game.name} is unnamed unless asked, and opens on the same deal`, async ({ page }) => {
    await page.goto(game.page);
    await finish(page, game);
    await expect(offers(page).locator(".take-up")).toBeEnabled({ timeout: 60_000 });
    const link = await challenge(page);
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.getByText("A friend challenges you.")).toBeVisible();
    await page.getByLabel("Deal (optional)").fill("another");
    await expect(page.getByText("challenges you")).toBeHidden();
  });
}

test("a challenge that was cut short says so, and its deal can still be played", async ({ page }) => {
  await page.goto(BUDGET.page);
  await finish(page, WEAK);
  const link = await challenge(page);
  await page.goto("about:blank");
  await page.goto(link.slice(0, -30));
  await expect(page.getByText(/Your friend's game could not be read\..*cut off/)).toBeVisible();
  await button(page, "Start").click();
  await expect(page.getByText(`Deal: ${CARELESS.deal}`)).toBeVisible();
});

test("a weak game is given one of its review's turning points as an aim", async ({ page }) => {
  await page.goto(BUDGET.page);
  await finish(page, WEAK);
  await expect(button(page, "Try this aim")).toBeEnabled();
  const [aim, better] = /One aim[^:]*: (.*?)(?: \(last time.*)?$/m.exec(await offers(page).innerText());
  await button(page, "Review").click();
  await studied(page);
  await expect(page.locator(".turning-points").first()).toContainText(better);
  await button(page, "Try this aim").click();
  await closeEvent(page);
  await expect(page.getByRole("alert")).toHaveText(aim);
  await expect(page.getByText(`Mei 美玲 · Deal: ${CARELESS.deal}`)).toBeVisible();
});

test("a mastered game leads to its deeper mode, and that to a new deal", async ({ page }) => {
  await page.goto(BUDGET.page);
  await finish(page, BUDGET);
  await button(page, "Play Cabinet").click();
  await expect(page.getByRole("radio", { name: /^Cabinet/ })).toBeChecked();
  const cabinet = GAMES.find(({ mode }) => mode === "cabinet");
  await finish(page, cabinet);
  await button(page, "Deal again").click();
  await expect(page.getByText(/Deal: \w{4}-\w{4}-\d\d/)).toBeVisible();
});

test("a lesson, a frame, a single file, a room and a classmate's code offer none of it", async ({ page, school, site, device }) => {
  const hasNoOffers = async (scope) => {
    await expect(button(scope, "Review")).toBeVisible();
    await expect(offers(scope)).toBeHidden();
  };
  await page.goto("#/budget?deal=2027-01-01&mode=cabinet&counts=first");
  await playToEnd(page);
  await hasNoOffers(page);
  await page.goto("about:blank");
  await page.goto("#/budget?mode=cabinet");
  await button(page, "See result").click();
  await hasNoOffers(page);

  await page.goto("about:blank");
  await page.goto(BUDGET.page);
  await loadCode(page, JSON.stringify(CARELESS));
  await hasNoOffers(page);

  await page.goto(school.at("/lms", `<iframe src="${site}${BUDGET.page}" width="1000" height="640"></iframe>`));
  await finish(page.frameLocator("iframe"), BUDGET);
  await hasNoOffers(page.frameLocator("iframe"));

  await page.goto(school.at("/file.html", readFileSync(downloadPath("budget.html"))));
  await finish(page, BUDGET);
  await hasNoOffers(page);

  const host = await device();
  const mei = await join(await device(), await openRoom(host, "#/teacher/room"), "Mei");
  await button(host, "Start").click();
  await playToEnd(mei, "budget");
  await hasNoOffers(mei);
});

onEveryScreen(async (page) => {
  await page.goto("");
  await todays(page).first().click();
  await expect(page.getByText("This is today's deal.")).toBeVisible();
  await playToEnd(page);
  await expect(offers(page).locator(".take-up")).toBeEnabled({ timeout: 60_000 });
  await offers(page).scrollIntoViewIfNeeded();
  await meetsFloor(page, "an ending's offers");
  await button(page, "Copy my result").click();
  await dialogMeetsFloor(page, "today's result");
  const link = await challenge(page, "Nur Aisyah binte Mohamed Abdul Rahman");
  await meetsFloor(page, "challenge");
  await closeDialog(page);
  await page.goto("#/");
  await expect(todays(page).first()).toContainText("played");
  await meetsFloor(page, "home");
  await page.goto(link);
  await expect(page.getByText("challenges you")).toBeVisible();
  await meetsFloor(page, "a challenge's intro");
  await playToEnd(page);
  await expect(dialog(page)).toContainText("A tie!");
  await meetsFloor(page, "a challenge's ending");
  await button(dialog(page), "Compare").click();
  await studied(page);
  await meetsFloor(page, "a challenge's review");
});
