// A seeded monkey. MONKEY_ACTIONS and MONKEY_SEED make a longer run, or another.
import { confirm, expect, join, openRoom, test } from "../rooms/fixtures.js";
import { button, realms } from "../support/app.js";
import { excuse } from "../support/fixtures.js";
import { GAMES, finish } from "../support/games.js";
import { CLASS, paste, rows } from "../teacher/class.js";
import { paw } from "./paws.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 4000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const SIZES = [[360, 640], [640, 360], [960, 450], [768, 1024], [1366, 768]];
const WORDS = [
  ...["", "0", "7", "40", " ４０ ", "-1", "1e99", "Mei 美玲", "<b>=1</b>", "x".repeat(600), "SR1-9-", "{"],
  ...GAMES.flatMap(({ record }) => [record, { ...record, moves: record.moves.slice(0, -2) }]).map((record) => JSON.stringify(record)),
];

function seeded(seed) {
  let state = seed * 7919;
  const roll = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return { roll, pick: (list) => list[Math.floor(roll() * list.length)] };
}

async function fresh(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

/** Each sets some pages going. The monkey returns to it now and then, and takes turns among them. */
const SCENES = {
  ...Object.fromEntries(
    GAMES.map(({ id, query, name, page: route }) => [name, async ({ page, pick }) => (await page.goto(pick([route, `#/${id}?${query}&counts=first`])), [page])]),
  ),
  "the home and teacher's pages": async ({ page, pick }) => (await page.goto(pick(["", "#/teacher", "#/teacher/results", "#/teacher/guide"])), [page]),
  async "today's deal and a challenge"({ page, pick }) {
    const game = pick(GAMES);
    await fresh(page, "#/?lang=en");
    await page.locator(".today a").nth(pick([0, 1, 2])).click();
    await page.locator(".intro-panel").waitFor();
    if (pick([true, false, false])) return [page];
    await fresh(page, `${game.page}${game.mode ? "&" : "?"}lang=en`);
    await finish(page, game, { id: "" });
    await button(page, "Challenge a friend").click();
    await fresh(page, await page.getByRole("textbox", { name: "Link", exact: true }).inputValue());
    return [page];
  },
  async "the pack editor"({ page }) {
    await fresh(page, "#/teacher/packs?lang=en");
    return [page];
  },
  async "marking and the debrief"({ page, pick }) {
    await fresh(page, "#/teacher/results?lang=en");
    await paste(page, CLASS.join("\n"));
    await rows(page).first().waitFor();
    if (pick([true, false])) await page.getByRole("link", { name: "Debrief" }).click();
    return [page];
  },
  async "a room"({ page, other, pick }) {
    await fresh(page, "#/teacher/room");
    await button(page, "Open the room").or(button(page, "Delete the room…")).waitFor();
    if (await button(page, "Delete the room…").isVisible()) await confirm(page, "Delete the room…");
    const link = await openRoom(page, "#/teacher/room", { game: pick(GAMES).id });
    await other.goto("about:blank");
    // The monkey may have chosen another language.
    await join(other, `${link}&lang=en`, "Mei");
    await button(page, "Start").click();
    return [page, other, other, other];
  },
};

/** The browser's own dialogs and full screen need a real gesture, and are not ours to test. */
function prepare() {
  window.print = () => {};
  Element.prototype.requestFullscreen = async () => {};
  addEventListener("beforeunload", () => (window.isLeaving = true));
  addEventListener("pageshow", () => (window.isLeaving = false));
  addEventListener("click", (event) => event.target.type === "file" && event.preventDefault(), true);
}

/** Going to another game reloads the page, and Playwright can hang if it acts in the middle of that. */
async function settled(page) {
  const isStaying = () => !window.isLeaving && (location.protocol === "about:" || document.querySelector("#app main"));
  await page.waitForTimeout(50);
  await page.waitForFunction(isStaying, null, { polling: 20 });
}

for (const [index, [name, scene]] of Object.entries(SCENES).entries()) {
  test(`a monkey breaks nothing in ${name}`, async ({ device, complaints }) => {
    const share = ACTIONS / Object.keys(SCENES).length;
    test.setTimeout(120_000 + share * 300);
    const { roll, pick } = seeded(SEED * 10 + index);
    const [page, other] = [await device({ acceptDownloads: false }), await device({ acceptDownloads: false })];
    for (const each of [page, other]) await each.addInitScript(prepare);

    let [pages, actions, sceneEnds, checkedMoves] = [[], 0, 0, 0];
    while (actions < share) {
      if (actions >= sceneEnds) [pages, sceneEnds] = [await scene({ page, other, pick }), actions + 100 + roll() * 500];
      const target = pick(pages);
      if (target.url() === "about:blank") await target.goForward();
      await settled(target);
      const dice = Array.from({ length: 60 }, () => [roll(), roll()]);
      const { done, faults, move } = await target.evaluate(paw, { dice, words: WORDS }).catch((error) => {
        if (!/context was destroyed|navigat/.test(error.message)) throw error;
        return { done: [], faults: [] };
      });
      // A browser logs a socket that a reload cuts short.
      excuse(complaints, /WebSocket is closed before the connection is established/);
      expect([...faults, ...complaints], `seed ${SEED}, action ${actions}, at ${target.url()}, after: ${done.join("; ")}`).toEqual([]);
      if (move) expect(realms("replay", move.save).at(-1)).toEqual(realms("replay", move.code).at(-1));
      checkedMoves += Number(Boolean(move));

      await settled(target);
      const [width, height] = pick(SIZES);
      const resize = () => target.setViewportSize({ width, height });
      const tab = () => target.keyboard.press("Tab");
      await pick([resize, resize, resize, tab, tab, tab, () => target.reload(), () => target.goBack()])().catch((error) => {
        if (!/ERR_ABORTED|interrupted|Not attached/.test(error.message)) throw error;
      });
      await settled(target);
      actions += done.length + 1;
    }
    if (GAMES.some((game) => game.name === name)) expect(checkedMoves).toBeGreaterThan(0);
    console.log(`${name}: ${actions} actions`);
  });
}
