import { CARELESS, closeEvent, play } from "../budget/player.js";
import { button, dialog, expectDashboard, loadCode, realms } from "../support/app.js";
import { downloadPath, unzip } from "../support/downloads.js";
import { excuse, expect, test as base } from "../support/fixtures.js";
import { scrollNeeded } from "../support/floor.js";
import { GAMES, finish } from "../support/games.js";
import { openReview } from "../support/review.js";
import { openSls, stateApi } from "./sls-host.js";

const [BEST, ZIP] = [GAMES[0], "budget-sls.zip"];

const test = base.extend({
  viewport: { width: 960, height: 600 },
  api: async ({ school, complaints }, use) => {
    await use(stateApi(school));
    // A pupil's first read finds no document.
    excuse(complaints, /status of (404|503)/);
  },
});

async function beginUnderWay(frame) {
  await loadCode(frame, JSON.stringify({ ...CARELESS, id: "w1", moves: [] }));
  await closeEvent(frame);
  await play(frame, ["place mti"]);
}

for (const game of GAMES) {
  test(`${game.id} reports a score out of 20 with feedback, which a restart keeps`, async ({ page, school, api }) => {
    const zip = `${game.id}-sls.zip`;
    expect(Object.keys(unzip(downloadPath(zip)))).toEqual(["index.html"]);
    let frame = await openSls(page, school, zip, "Mei");
    await expect(button(frame, "Start")).toBeInViewport({ ratio: 1 });
    await finish(frame, game);
    await expect(dialog(frame)).toContainText(`Recorded: ${game.mark / 5} out of 20.`);
    await openReview(frame);
    await frame.locator(".reflections textarea").last().fill("தமிழ் counts");
    await expect.poll(() => api.documents.Mei.feedback).toContain("தமிழ் counts");
    const { score, feedback, resume } = api.documents.Mei;
    expect(score).toBe(game.mark / 5);
    expect(realms("replay", feedback)).toEqual(realms("replay", game.record));

    frame = await openSls(page, school, zip, "Mei");
    await expect(frame.getByText(`Recorded: ${score} out of 20.`)).toBeVisible();
    await button(frame, "See result").click();
    await button(frame, "Restart this deal").click();
    await expect.poll(() => api.documents.Mei.resume).not.toBe(resume);
    expect(api.documents.Mei).toMatchObject({ score, feedback });
    expect(await scrollNeeded(frame)).toBe(0);
  });
}

test("two pupils on one device each get their own game, and nothing is left on it", async ({ page, school, api }) => {
  await beginUnderWay(await openSls(page, school, ZIP, "Mei"));
  await expect.poll(() => api.documents.Mei && realms("replay", api.documents.Mei.resume).length).toBe(2);
  expect(api.documents.Mei.score).toBeUndefined();

  let frame = await openSls(page, school, ZIP, "Arun");
  await expect(frame.getByLabel("Your name")).toHaveValue("Arun");
  await expect(frame.getByText("Your other games")).toBeHidden();
  frame = await openSls(page, school, ZIP, "Mei");
  await button(frame, "Continue").click();
  await expectDashboard(frame, ["1 / 4", "$15M", 0, 0]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length)).toBe(0);
});

test("slow writes hold up no move, and land in order", async ({ page, school, api }) => {
  const frame = await openSls(page, school, ZIP, "Mei");
  await expect(button(frame, "Start")).toBeVisible();
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  api.before = () => answered;
  await loadCode(frame, JSON.stringify({ ...BEST.record, id: "a1", moves: [] }));
  await BEST.playThrough(frame);
  await expect(dialog(frame)).toContainText("not recorded yet");
  await expect(dialog(frame).getByLabel("Your code")).toHaveValue(/^SR1-/);
  answer();
  await expect(dialog(frame)).toContainText("Recorded: 20 out of 20.");
  expect(api.writes.map(({ score }) => score)).toEqual([undefined, 20]);
});

test("a refused write is retried", async ({ page, school, api }) => {
  api.before = (method) => method === "POST" && 503;
  const frame = await openSls(page, school, ZIP, "Mei");
  await finish(frame, BEST);
  await expect(dialog(frame)).toContainText("not recorded yet");
  api.before = () => undefined;
  await expect(dialog(frame)).toContainText("Recorded: 20 out of 20.", { timeout: 30_000 });
  expect(api.documents.Mei.score).toBe(20);
});

test("nothing is written until a failed read succeeds, and then nothing is lost", async ({ page, school, api }) => {
  await finish(await openSls(page, school, ZIP, "Mei"), BEST);
  await expect.poll(() => api.documents.Mei?.score).toBe(20);
  api.before = (method) => method === "GET" && 503;
  const frame = await openSls(page, school, ZIP, "Mei");
  await expect(frame.getByRole("alert")).toContainText("not answering");
  api.writes.length = 0;
  await finish(frame, { record: CARELESS, last: BEST.last }, { id: "a2" });
  await expect(dialog(frame)).toContainText("not recorded yet");
  expect(api.writes).toEqual([]);

  api.before = () => undefined;
  await expect(dialog(frame)).toContainText("Recorded: 20 out of 20. Your best try counts.", { timeout: 30_000 });
  await expect.poll(() => JSON.parse(api.documents.Mei.resume).codes.length).toBe(2);
  expect(api.documents.Mei.score).toBe(20);
});

test("where only the score and feedback were kept, the result is found again", async ({ page, school, api }) => {
  await finish(await openSls(page, school, ZIP, "Mei"), BEST);
  await expect.poll(() => api.documents.Mei?.score).toBe(20);
  await page.goto("about:blank");
  delete api.documents.Mei.resume;
  const frame = await openSls(page, school, ZIP, "Mei");
  await button(frame, "See result").click();
  await expect(dialog(frame)).toContainText(/Recorded: 20 out of 20.*87 NWP/s);
});
