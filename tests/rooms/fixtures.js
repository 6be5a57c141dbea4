import { button, dialog } from "../support/app.js";
import { test as base, expect, watch } from "../support/fixtures.js";
import { startServer } from "./server.js";

export { expect };
export const TITLES = { budget: "Budget Blueprint SG", hamerabi: "Hamerabi", santa: "Santa's Town" };
/** What a browser itself logs when a socket drops. */
export const DROPPED = /WebSocket connection to/;

export const test = base.extend({
  server: async ({ site, origins }, use, info) => {
    const server = await startServer(info.outputPath("data"), { flags: ["--allow-origin", site] });
    origins.push(new URL(server.url).origin);
    await use(server);
    await server.stop("SIGKILL");
  },

  /** Gives a page on a device of its own. */
  device: async ({ browser, origins, complaints, server }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", baseURL: server.url, ...options });
      contexts.push(context);
      watch(context, origins, complaints);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function plan(scope, { game = "budget", deal = "t", choices = [] }) {
  for (const choice of [TITLES[game], ...choices]) await scope.getByRole("radio", { name: choice }).check();
  await scope.getByLabel("Deal", { exact: true }).fill(deal);
}

/** Gives the link to join by. */
export async function openRoom(host, address, choices = {}) {
  await host.goto(address);
  await plan(host, choices);
  await button(host, "Open the room").click();
  return host.getByRole("textbox", { name: "Link" }).inputValue();
}

export async function knock(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Nickname").fill(name);
  await button(page, "Join").click();
}

export async function join(page, link, name) {
  await knock(page, link, name);
  await expect(page.locator(".room-button.connected")).toBeVisible();
  return page;
}

export async function confirm(page, label) {
  await button(page, label).click();
  await button(dialog(page), "Yes").click();
}

export const tile = (host, name) => host.getByRole("list", { name: "Players" }).getByRole("listitem").filter({ hasText: name });
export const openPanel = (page) => page.getByRole("button", { name: /^Room/ }).click();
