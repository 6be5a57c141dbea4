import { button, closeDialog, dialog } from "../support/app.js";
import { expect, join, openPanel, openRoom, test, tile } from "./fixtures.js";

const MARKUP = "<img src=x onerror=alert(1)> 你好";
const log = (page) => page.getByRole("log", { name: "Chat" });

test("chat begins with set phrases, stays text, and is in the host's hands", async ({ page: host, server, device }) => {
  const link = await openRoom(host, `${server.url}#/teacher/room`);
  const [mei, raj] = [await join(await device(), link, "Mei"), await join(await device(), link, "Raj")];
  await openPanel(mei);
  await expect(mei.getByLabel("Message")).toHaveCount(0);
  await button(mei, "Good luck!").click();
  await expect(log(host)).toHaveText("Mei: Good luck!");
  await expect(button(raj, "Room 1 unread")).toBeVisible();
  await expect(raj.locator("[aria-live=polite]", { hasText: "Mei says: Good luck!" })).toBeAttached();

  await host.getByLabel("Pupils can send").selectOption("Free text");
  await mei.getByLabel("Message").fill("x".repeat(201));
  await button(mei, "Send").click();
  await expect(dialog(mei)).toContainText("1 to 200 characters");
  await mei.getByLabel("Message").fill(MARKUP);
  await mei.keyboard.press("Enter");
  await expect(mei.getByLabel("Message")).toHaveValue("");
  await openPanel(raj);
  await expect(log(raj)).toContainText(MARKUP);
  await button(host, `Delete: ${MARKUP}`).click();
  await expect(log(raj)).toHaveText("Mei: Good luck!");

  await expect(async () => {
    await raj.getByLabel("Message").fill("again");
    await raj.keyboard.press("Enter");
    await expect(dialog(raj)).toContainText("Wait a few seconds", { timeout: 200 });
  }).toPass({ intervals: [0] });
  await tile(host, "Raj").getByRole("button").click();
  await button(host, "Mute").click();
  await expect(dialog(raj)).toContainText("The host has muted you");
  await closeDialog(raj);

  await host.getByLabel("Pupils can send").selectOption("Nothing");
  await expect(dialog(mei)).toContainText("Chat is off");
  await host.getByLabel("Message").fill("Five minutes left");
  await button(host, "Send").click();
  await expect(log(mei)).toContainText("Host: Five minutes left");

  const tokenOn = (page) => page.evaluate(() => /"token":"(\w+)/.exec(Object.values(localStorage).join())[1]);
  const tokens = [await tokenOn(host), await tokenOn(mei)];
  const projected = host.url() + (await host.content());
  expect(await server.stop()).toBe(0);
  for (const token of tokens) expect(projected).not.toContain(token);
  expect(server.log).toContain("opened a room");
  for (const secret of [...tokens, "Mei", "Raj", "Good luck", link.slice(-6)]) expect(server.log).not.toContain(secret);
  await Promise.all([host, mei, raj].map((page) => page.close()));
});
