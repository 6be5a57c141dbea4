import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CASES, addressOf, closeEvent, play } from "./budget/player.js";
import { button, expectDashboard } from "./support/app.js";
import { expect, test as base } from "./support/fixtures.js";
import { GAMES, finish } from "./support/games.js";
import { openReview } from "./support/review.js";
import { DIST, serveSite } from "./support/server.js";

const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ origins }, use) => {
    const host = await serveSite();
    origins.push(new URL(host.url).origin);
    await use(host);
    host.close();
  },
});

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
const release = (page) => page.evaluate(() => window.smallRealmsRelease);
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

/** A release in which every script, style and module has another name, and none of the old ones is left. */
function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true, filter: (path) => !path.includes("downloads") });
  const renamed = (text) => text.replace(/-([0-9a-f]{12})\./g, "-next$1.");
  for (const file of readdirSync(folder).filter((file) => renamed(file) !== file)) {
    cpSync(join(folder, file), join(folder, renamed(file)));
    rmSync(join(folder, file));
  }
  const [, name] = /smallRealmsRelease = "(\w+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"));
  const next = createHash("sha256").update(name).digest("hex").slice(0, 12);
  for (const path of ["index.html", "sw.js"].map((file) => join(folder, file))) {
    writeFileSync(path, renamed(readFileSync(path, "utf8")).replaceAll(name, next));
  }
  return next;
}

async function begin(page, host) {
  await page.goto(host.url + addressOf(CASES[0].record));
  await button(page, "Start").click();
  await closeEvent(page);
  await play(page, CASES[0].record.moves.slice(0, 1));
  await installed(page);
}

test("after one visit, every game, its review and the teacher's page work with no server", async ({ page, host }) => {
  await page.goto(host.url);
  await expect(page.getByRole("link", { name: "For teachers" })).toBeVisible();
  await expect(page.getByText("Ready to play offline")).toBeHidden();
  await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 60_000 });
  const browser = await page.context().newCDPSession(page);
  expect(await browser.send("Page.getAppManifest")).toMatchObject({ errors: [], data: expect.stringContaining("standalone") });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.close();
  for (const game of GAMES) {
    await page.goto("about:blank");
    await page.goto(`${host.url}?from=lms${game.page}`);
    await finish(page, game);
    await openReview(page);
  }
  await page.goto(`${host.url}index.html#/teacher/guide`);
  await expect(page.getByRole("heading", { name: "Lesson plans" })).toBeVisible();
});

test("a new release neither interrupts a game nor mixes with the old one", async ({ page, host }, info) => {
  await begin(page, host);
  const [old, next] = [await release(page), nextRelease(info.outputPath("next"))];
  host.publish(info.outputPath("next"));
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });

  // The old release's files are no longer on the server.
  await button(page, "Hint").click();
  await expect(page.locator("#tip")).toContainText("Hint:");
  expect(await release(page)).toBe(old);
  expect(requested.splice(0).filter((url) => url.includes("-next"))).toEqual([]);
  const readings = await page.getByRole("region", { name: "Dashboard" }).locator("dd b").allTextContents();

  await page.reload();
  await button(page, "Continue").click();
  await expectDashboard(page, readings);
  expect(await release(page)).toBe(next);
  await play(page, CASES[0].record.moves.slice(1));
  await openReview(page);
  expect(requested.filter((url) => /-[0-9a-f]{12}\./.test(url))).toEqual([]);
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("a release that is only half published is not taken up", async ({ page, host }, info) => {
  await begin(page, host);
  const [old, folder] = [await release(page), info.outputPath("next")];
  nextRelease(folder);
  writeFileSync(join(folder, readdirSync(folder).find((file) => /^santa-next.*wasm$/.test(file))), "half");
  host.publish(folder);
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
  });
  await page.reload();
  await expect(button(page, "Continue")).toBeVisible();
  expect(await release(page)).toBe(old);
});
