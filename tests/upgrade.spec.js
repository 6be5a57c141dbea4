// A device that has the first release installed meets this one. `./run test --full` builds that release.
import { button, choose, closeDialog, copyCode, dialog, loadCode, realms } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { GAMES, finish } from "./support/games.js";
import { DIST, serveSite } from "./support/server.js";
import { CLASS, paste, rows } from "./teacher/class.js";

test.use({ serviceWorkers: "allow" });

const ORIGINALS = GAMES.filter(({ mode }) => !mode);

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

async function highScores(page) {
  await choose(page, "Game", "High scores");
  const row = dialog(page).getByRole("row").filter({ hasText: "Mei 美玲" });
  await expect(row).toHaveCount(1);
  const figures = (await row.innerText()).match(/\d[\d,]*/g);
  await closeDialog(page);
  return figures;
}

test("a site that was installed offline from the first release upgrades with its saves, scores and class table", async ({ page, origins }) => {
  const host = await serveSite();
  origins.push(new URL(host.url).origin);
  host.publish(process.env.REALMS_RELEASED_SITE);

  const before = [];
  for (const game of ORIGINALS) {
    await visit(page, host.url + game.page);
    await finish(page, game, { reflections: ["Kept?"] });
    await closeDialog(page);
    const scores = await highScores(page);
    await loadCode(page, JSON.stringify({ ...game.record, id: "b2", name: "Ben", moves: game.record.moves.slice(0, 2) }));
    before.push({ scores, code: await copyCode(page) });
  }
  await visit(page, `${host.url}#/teacher/results`);
  await paste(page, CLASS.join("\n"));
  await expect(rows(page)).toHaveCount(CLASS.length);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

  // Nothing asks for the update but an ordinary visit.
  host.publish(DIST);
  await visit(page, host.url);
  await expect(page.getByRole("link", { name: "For teachers" })).toBeVisible();
  await expect(async () => {
    await page.waitForTimeout(7000);
    await page.reload();
    await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 120_000 });
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length), { timeout: 30_000 }).toBe(1);

  host.close();
  for (const [at, game] of ORIGINALS.entries()) {
    await visit(page, host.url + game.page);
    await expect(page.getByText("Ben's game is under way")).toBeVisible();
    await button(page, "Continue").click();
    expect(realms("replay", await copyCode(page))).toEqual(realms("replay", before[at].code));
    expect(await highScores(page)).toEqual(before[at].scores);
    await choose(page, "Game", "New game");
    await button(page, "See result").click();
    await button(page, "Review").click();
    await expect(page.locator(".reflections textarea").first()).toHaveValue("Kept?");
  }
  await visit(page, `${host.url}#/teacher/results`);
  await expect(rows(page)).toHaveText([/-Chen/, /<b>@Ben<\/b>/, /Mei 美玲/, /Mei 美玲/, /அருண்/]);
  await expect(page.getByRole("table", { name: "Class results" })).toContainText("=1+1 worried me");
  await visit(page, `${host.url}#/santa?mode=frontier`);
  await expect(button(page, "Start")).toBeVisible();
});
