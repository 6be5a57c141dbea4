// The command with no arguments, as a double click starts it. It takes the usual port, so these go one at a time.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { openRoom } from "./rooms/fixtures.js";
import { COMMAND } from "./support/command.js";
import { excuse, expect, test } from "./support/fixtures.js";

test.describe.configure({ mode: "serial" });
test.skip(process.platform !== "linux", "the stand-in for a browser is an xdg-open");

const AT_A_TERMINAL = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1])))";

function doubleClick(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "opened"), "");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" > "${folder}/opened"\n`, { mode: 0o755 });
  const env = { ...process.env, XDG_DATA_HOME: folder, PATH: folder + delimiter + process.env.PATH };
  const child = spawn("python3", ["-c", AT_A_TERMINAL, COMMAND], { env });
  const window = { text: "", press: (key) => child.stdin.write(key), closed: once(child, "exit"), kill: () => child.kill() };
  child.stdout.on("data", (text) => (window.text += text));
  return window;
}

test("it opens the teacher's page, and Enter lets the class into a room that is already open", async ({ page, origins, complaints }, info) => {
  const window = doubleClick(info.outputPath("first"));
  try {
    const opened = () => readFileSync(info.outputPath("first/opened"), "utf8").trim();
    await expect.poll(opened).toBe("http://127.0.0.1:8787/#/teacher");
    await expect.poll(() => window.text).toContain("Press Enter to let the class in");
    origins.push(new URL(opened()).origin);
    const link = await openRoom(page, `${opened()}/room`);
    await expect(page.getByText("Only this computer can use this address")).toBeVisible();

    const second = doubleClick(info.outputPath("second"));
    await expect.poll(() => second.text).toMatch(/is in use.*another window.*Press Enter to close/s);
    second.press("\n");
    expect(await second.closed).toEqual([1, null]);

    window.press("\n");
    await expect.poll(() => window.text).toMatch(/Pupils join at|on no network/);
    const [, address = "http://127.0.0.1:8787/"] = /Pupils join at (\S+)/.exec(window.text) ?? [];
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(address + new URL(link).hash);
    expect(await (await page.request.get(`${address}health`)).json()).toMatchObject({ status: "ok", rooms: 1 });

    await page.close();
    window.press("\x03");
    expect(await window.closed).toEqual([0, null]);
    excuse(complaints, /WebSocket connection to/);
  } finally {
    window.kill();
  }
});

test("from a script, it gives its usage and fails", () => {
  const { status, stderr } = spawnSync(COMMAND, { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining("Usage: realms <COMMAND>")]);
});
