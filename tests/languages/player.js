// Plays each game without knowing its language.
import { expect } from "../support/fixtures.js";
import { studied } from "../support/review.js";

/** Notes each text in plain letters that the app ever shows or reads out, however briefly. */
export function watchForEnglish() {
  const found = (window.plainEnglish = new Set());
  const note = (text) => /[A-Za-z]/.test(text ?? "") && found.add(text.trim());
  const inspect = (node) => {
    // Codes, records and links are not language.
    if (node.nodeType === Node.TEXT_NODE) return node.parentElement?.closest("textarea, .code, style, .languages [lang]") || note(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    for (const name of ["aria-label", "aria-valuetext", "aria-roledescription", "title", "placeholder", "alt"]) note(node.getAttribute(name));
    node.childNodes.forEach(inspect);
  };
  new MutationObserver((changes) => {
    for (const { target, type, addedNodes } of changes) {
      const element = target.nodeType === Node.TEXT_NODE ? target.parentElement : target;
      if (element?.closest?.("#app")) (type === "childList" ? addedNodes : [target]).forEach(inspect);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label", "aria-valuetext", "title"] });
}

export const words = (page, id) => page.evaluate((id) => window.smallRealms.format(id, {}), id);
export const press = async (page, id) => page.getByRole("button", { name: await words(page, id), exact: true }).last().click();
const isOver = (page) => page.locator("dialog.ending").isVisible();

export async function closeDialogs(page) {
  // A dialog that is already closing would be counted, and then be gone before it could be clicked.
  const closeLast = (buttons) => (buttons.at(-1)?.click(), buttons.length);
  while (await page.locator("dialog .dismiss").evaluateAll(closeLast)) await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function tourPanels(page, look) {
  for (const panel of await page.locator(".switcher button:visible").all()) {
    await panel.click();
    await look("a panel");
  }
}

export async function tourMenus(page, look = () => {}) {
  const items = [
    ["play-menu-game", "play-menu-restart", "saves-my-games", "play-high-scores"],
    ["play-menu-share", "play-menu-link", "play-menu-code", "play-menu-load", "play-save-file"],
    ["play-menu-sound", "play-menu-sound-on"],
    ["play-menu-help", "play-help", "play-about"],
  ];
  for (const [menu, ...ids] of items) {
    for (const id of ids) {
      await page.getByRole("menuitem", { name: await words(page, menu), exact: true }).click();
      await page.getByRole("menu").getByText(await words(page, id), { exact: true }).click();
      if (id === "play-menu-load") await press(page, "play-load");
      await look(id);
      await closeDialogs(page);
    }
  }
}

/** Presses the first thing that moves the game on. */
const step = (page) => page.locator("dialog .primary, main:not(:has(dialog)) [data-step]:enabled").first().dispatchEvent("click");

async function askAdvisor(page, look) {
  await page.locator(".ask").click();
  await look("advice");
  await page.locator(".accept").click();
}

/** Each strays from the advice, so that its review has faults to tell. `look` is called at screens worth a look. */
export const GAMES = {
  async "budget?deal=42"(page, look) {
    await closeDialogs(page);
    await page.locator(".coach .plain").first().click();
    await look("a hint");
    await page.locator(".real-singapore").click();
    await look("the facts");
    await closeDialogs(page);
    while (!(await isOver(page))) await step(page);
  },
  async "budget?deal=42&mode=cabinet"(page, look) {
    await step(page);
    await page.locator(".coach .plain").first().click();
    await look("a hint");
    await page.locator(".news").click();
    await look("the news");
    for (let move = 0; !(await isOver(page)); move++) {
      if (move % 12 === 11) await look("a later move");
      const offers = page.locator("main:not(:has(dialog)) [data-move][aria-disabled=false]");
      await (move % 3 > 0 && (await offers.count()) ? offers.first().dispatchEvent("click") : step(page));
    }
  },
  async "hamerabi?deal=42&mode=chronicle"(page, look) {
    await askAdvisor(page, look);
    for (let year = 0; !(await isOver(page)); year++) {
      if (year > 4) await page.locator(".accept").dispatchEvent("click");
      if (year === 0 || year === 5) await look("a year");
      if (year === 8) await tourPanels(page, look);
      await step(page);
    }
  },
  async "hamerabi?deal=42&mode=classic"(page) {
    await page.locator(".board input[type=text]").first().fill("1");
    while (!(await isOver(page))) await step(page);
  },
  async "hamerabi?deal=42&mode=court"(page, look) {
    await askAdvisor(page, look);
    for (let move = 0; !(await isOver(page)); move++) {
      if (move < 4) await look("a petition or a year");
      if (move === 8) await tourPanels(page, look);
      const rulings = page.locator(".ruling");
      await ((await rulings.count()) ? rulings.nth(move % 3 ? 0 : 1).dispatchEvent("click") : step(page));
    }
  },
  async "santa?deal=42&mode=order"(page, look) {
    await askAdvisor(page, look);
    for (let move = 0; !(await isOver(page)); move++) {
      if (move === 50) await tourPanels(page, look);
      await (move < 60 ? page.locator(".accept").dispatchEvent("click") : step(page));
    }
  },
  async "santa?deal=42&mode=frontier"(page, look) {
    for (const tool of await page.locator(".palette button").all()) {
      await tool.click();
      await page.getByRole("grid").press("b");
    }
    await askAdvisor(page, look);
    for (let move = 0; !(await isOver(page)); move++) {
      if (move === 20) await tourPanels(page, look);
      if (move === 21 || move === 25) await look("a month");
      await (move < 20 ? page.locator(".accept").dispatchEvent("click") : step(page));
    }
  },
  async "santa?deal=42&mode=classic"(page) {
    for (const tool of await page.locator(".palette button").all()) await tool.click();
    while (!(await isOver(page))) await step(page);
  },
};

/** From the intro to the review, and through every menu. */
export async function playWhole(page, route, look = () => {}) {
  await page.locator("#player-name").fill("美玲");
  await look("the intro");
  await press(page, "play-start");
  await expect(page.locator(".intro")).toHaveCount(0);
  await look("the first board");
  await GAMES[route](page, look);
  await expect(page.locator(".take-up")).toBeEnabled({ timeout: 60_000 });
  await look("the ending");
  await press(page, "challenge-a-friend");
  await look("a challenge");
  await page.locator("dialog .dismiss").last().click();
  await press(page, "play-hand-in");
  await look("handing in");
  await page.locator("dialog .dismiss").last().click();
  await press(page, "play-review");
  await studied(page);
  await press(page, "review-previous");
  await page.locator(".offer-starters").first().click();
  await expect(page.locator(".starters li")).not.toHaveCount(0);
  await look("the review");
  await press(page, "chart-show-table");
  await closeDialogs(page);
  await press(page, "review-try-from-here");
  await closeDialogs(page);
  await tourMenus(page, look);
  await page.locator(".settings-button").click();
  await look("settings");
  await closeDialogs(page);
  await page.goBack();
  await expect(page.locator(".saves")).toBeVisible();
  await look("the intro, with saves");
}
