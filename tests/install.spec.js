// The two ways of installing the command. They build, so they run by themselves, last.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { makeSchoolPack, playToEnd } from "./packs/teacher.js";
import { join as joinRoom, tile } from "./rooms/fixtures.js";
import { startServer } from "./rooms/server.js";
import { button } from "./support/app.js";
import { unzip } from "./support/downloads.js";
import { expect, test as base } from "./support/fixtures.js";

const CHECKOUT = join(import.meta.dirname, "..");
const run = (program, args, options) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

const test = base.extend({
  /** A folder outside the checkout. Its bin is on `env`'s PATH. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  away: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "small-realms-"));
    const bin = join(folder, "bin");
    mkdirSync(bin);
    await use({ folder, bin, env: { ...process.env, PATH: bin + delimiter + process.env.PATH } });
    rmSync(folder, { recursive: true });
  },
});

async function servesGamesAndARoom(page, origins, { folder, env }) {
  const server = await startServer("data", { program: "realms", options: { cwd: folder, env } });
  origins.push(new URL(server.url).origin);
  for (const game of ["budget", "hamerabi", "santa"]) {
    await page.goto(`${server.url}#/${game}`);
    await button(page, "Start").click();
    await expect(page.getByText("Deal: ")).toBeVisible();
  }
  expect((await page.request.get(`${server.url}downloads/santa-sls.zip`)).ok()).toBe(true);

  await makeSchoolPack(page, `${server.url}#/teacher/packs`);
  await page.getByRole("link", { name: "Live room" }).click();
  await page.getByRole("radio", { name: /^Cabinet/ }).check();
  await page.getByRole("combobox", { name: "Pack" }).selectOption({ index: 3 });
  await button(page, "Open the room").click();
  const phone = await page.context().browser().newPage();
  await joinRoom(phone, await page.getByRole("textbox", { name: "Link" }).inputValue(), "Mei");
  await button(page, "Start").click();
  await playToEnd(phone);
  await expect(tile(page, "Mei")).toContainText(/finished with \d+ stars/);
  await Promise.all([phone.close(), page.close()]);
  expect(await server.stop("SIGINT")).toBe(0);
}

/** The clone starts from a copy of this build, so cargo compiles only what differs. */
function warm(clone) {
  run("cp", ["-Rp", join(CHECKOUT, "target"), clone]);
  for (const file of run("git", ["ls-files"], { cwd: clone }).trim().split("\n")) {
    const original = statSync(join(CHECKOUT, file), { throwIfNoEntry: false });
    const isSame = original && readFileSync(join(CHECKOUT, file)).equals(readFileSync(join(clone, file)));
    if (isSame) utimesSync(join(clone, file), original.atime, original.mtime);
  }
}

test("the package's one file serves the games, and a room with a pack, from anywhere", async ({ page, origins, away }) => {
  run("./run", ["package"], { cwd: CHECKOUT });
  expect(Object.keys(unzip(join(CHECKOUT, "release/small-realms-site.zip")))).toContain("index.html");
  copyFileSync(join(CHECKOUT, "release/realms"), join(away.bin, "realms"));
  await servesGamesAndARoom(page, origins, away);
});

test("a clone installs a command that outlives it", async ({ page, origins, away }) => {
  const clone = join(away.folder, "clone");
  run("git", ["clone", "--quiet", `file://${CHECKOUT}`, clone]);
  warm(clone);
  run("./run", ["install"], { cwd: clone, env: { ...away.env, BIN: away.bin } });
  rmSync(clone, { recursive: true });
  await servesGamesAndARoom(page, origins, away);
});
