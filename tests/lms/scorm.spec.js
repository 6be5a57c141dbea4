import { CARELESS, closeEvent, play } from "../budget/player.js";
import { button, choose, closeDialog, dialog, expectDashboard, loadCode, realms } from "../support/app.js";
import { downloadPath, unzip } from "../support/downloads.js";
import { expect, test } from "../support/fixtures.js";
import { GAMES, finish } from "../support/games.js";
import { openReview } from "../support/review.js";
import { closeScorm, committed, openScorm, pupil } from "./scorm-host.js";

const [BEST, ZIP] = [GAMES[0], "budget-scorm12.zip"];
const WEAK = { record: CARELESS, last: BEST.last };
const answers = (sco) => sco.locator(".reflections textarea");

for (const game of GAMES) {
  test(`${game.id} reports its mark, reflections and code, and resumes`, async ({ page, school }) => {
    const zip = `${game.id}-scorm12.zip`;
    const files = unzip(downloadPath(zip));
    expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
    const resources = await page.evaluate((xml) => {
      const found = new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("resource, parsererror");
      return [...found].map((resource) => [resource.getAttribute("adlcp:scormtype"), resource.getAttribute("href")]);
    }, files["imsmanifest.xml"]);
    expect(resources).toEqual([["sco", "index.html"]]);

    let sco = await openScorm(page, school, zip, pupil("Tan, Mei"));
    await expect(sco.getByLabel("Your name")).toHaveValue("Tan, Mei");
    await finish(sco, game);
    await expect(dialog(sco)).toContainText(`Recorded: ${game.mark} out of 100.`);
    await openReview(sco);
    await answers(sco).first().fill("乐龄人士 first");
    const cmi = await closeScorm(page);
    expect(cmi.core).toMatchObject({ lesson_status: "completed", score: { raw: String(game.mark), min: "0", max: "100" } });
    expect(cmi.comments).toContain("乐龄人士 first");
    expect(realms("replay", cmi.comments)).toEqual(realms("replay", game.record));

    sco = await openScorm(page, school, zip, cmi);
    await button(sco, "See result").click();
    await openReview(sco);
    await expect(answers(sco).first()).toHaveValue("乐龄人士 first");
    expect(await closeScorm(page)).toEqual(cmi);
  });
}

test("a game under way is resumed by its own pupil, and by no other", async ({ page, school }) => {
  let sco = await openScorm(page, school, ZIP, pupil("Tan, Mei"));
  await loadCode(sco, JSON.stringify({ ...CARELESS, id: "a1", moves: [] }));
  await closeEvent(sco);
  await play(sco, ["place mti"]);
  await expect.poll(async () => realms("replay", (await committed(page)).suspend_data).length).toBe(2);
  const cmi = await closeScorm(page);
  expect(cmi.core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  sco = await openScorm(page, school, ZIP, pupil("Kumar, Arun"));
  await expect(button(sco, "Start")).toBeVisible();
  await expect(sco.getByText("Your other games")).toBeHidden();
  sco = await openScorm(page, school, ZIP, cmi);
  await button(sco, "Continue").click();
  await expectDashboard(sco, ["1 / 4", "$15M", 0, 0]);
});

test("the best try counts, and neither a restart nor practice takes it away", async ({ page, school }) => {
  const sco = await openScorm(page, school, ZIP, pupil("Tan, Mei"));
  await finish(sco, WEAK);
  await expect(dialog(sco)).toContainText("Recorded");
  const weak = (await committed(page)).core.score.raw;
  await closeDialog(sco);
  await finish(sco, BEST, { id: "a2", practice: true });
  await expect(dialog(sco)).toContainText(`Recorded: ${weak} out of 100. Practice never counts.`);
  await closeDialog(sco);
  await finish(sco, BEST, { id: "a3", try: 2 });
  await expect(dialog(sco)).toContainText("Recorded: 100 out of 100.");
  await button(sco, "Restart this deal").click();
  await closeEvent(sco);
  const cmi = await closeScorm(page);
  expect(cmi.core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
  expect(cmi.comments).toContain("try 2");
});

test("a game that outgrows the resume data is not cut, and its mark is reported", async ({ page, school }) => {
  const sco = await openScorm(page, school, "santa-scorm12.zip", pupil("Tan, Mei"));
  const { record, last } = GAMES[2];
  const dithering = Array(500).fill(["build igloo 0 0", "demolish 0 0"]).flat().slice(0, 160);
  const long = { record: { ...record, setup: { mode: "classic", width: 50, height: 50 }, moves: [...dithering, "retire"] }, last };
  await loadCode(sco, JSON.stringify({ ...long.record, id: "a1", reflections: ["乐".repeat(500), "龄".repeat(500)], moves: dithering }));
  await expect(sco.getByRole("alert").filter({ hasText: "too long" })).toBeVisible();
  await button(sco, "My code").click();
  expect(realms("replay", await dialog(sco).getByLabel("Code").inputValue())).toHaveLength(161);
  await closeDialog(sco);
  await sco.getByRole("button", { name: /Retire/ }).click();
  await button(dialog(sco), "Yes").click();
  await expect(dialog(sco)).toContainText(/too long.*Recorded: \d+ out of 100/);
  const cmi = await closeScorm(page);
  expect(cmi.core.lesson_status).toBe("completed");
  expect(realms("replay", cmi.suspend_data)).toHaveLength(162);
  expect(cmi.comments).toContain("乐".repeat(500));
});

test("a refused write is retried, and meanwhile the pupil has their code", async ({ page, school }) => {
  const sco = await openScorm(page, school, ZIP, pupil("Tan, Mei"), { refuses: ["LMSCommit"] });
  await finish(sco, BEST);
  await expect(dialog(sco)).toContainText("not recorded yet");
  expect(realms("replay", await dialog(sco).getByLabel("Your code").inputValue()).at(-1).nwp).toBe(87);
  await page.evaluate(() => (window.lms.refuses = []));
  await expect(dialog(sco)).toContainText("Recorded: 100", { timeout: 30_000 });
  expect((await closeScorm(page)).core.score.raw).toBe("100");
});

for (const [what, suspend_data, refuses] of [
  ["cannot be fetched", '{"format":1,"mark":50,"counts":"x","codes":[]}', ["LMSGetValue cmi.suspend_data"]],
  ["is a newer release's", '{"format":2,"games":[]}', []],
]) {
  test(`resume data that ${what} is never overwritten`, async ({ page, school }) => {
    const sco = await openScorm(page, school, ZIP, { ...pupil("Tan, Mei"), suspend_data }, { refuses });
    await expect(button(sco, "Start")).toBeVisible();
    await finish(sco, BEST);
    await expect(dialog(sco)).toContainText("not recorded");
    expect(await closeScorm(page)).toMatchObject({ suspend_data, core: { score: { raw: "" } } });
  });
}

test("an LMS that adds to its comments gets the reflections once, and no drafts", async ({ page, school }) => {
  const sco = await openScorm(page, school, ZIP, pupil("Tan, Mei"), { appends: true });
  await finish(sco, BEST);
  await openReview(sco);
  await answers(sco).first().pressSequentially("The pandemic", { delay: 100 });
  const { comments } = await closeScorm(page);
  expect(comments.match(/\nThe p.*/g)).toEqual(["\nThe pandemic"]);
});

test("a package that is opened by itself plays, and says that nothing is recorded", async ({ page, school }) => {
  await page.goto(school.at("/", unzip(downloadPath(ZIP))["index.html"]));
  await expect(page.getByRole("alert")).toContainText("not connected");
  await button(page, "Start").click();
  await closeEvent(page);
  await choose(page, "Share", "Copy code");
  await expect(dialog(page).getByLabel("Code")).toHaveValue(/^SR1-/);
});
