// Firefox and WebKit as a system ships them, through plain WebDriver.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { listen } from "../support/server.js";

export const ENGINES = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"], prefs: { "ui.prefersReducedMotion": 1 } } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x900x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: { browserName: "MiniBrowser" },
    isLinuxOnly: true,
  },
};

export async function withBrowser({ command, capabilities }, use) {
  const { origin, close } = await listen(() => {});
  close();
  const [program, ...args] = command(new URL(origin).port);
  // In a group of its own, so that the browser and the display go with it.
  const child = spawn(program, args, { detached: true, stdio: "ignore" });
  try {
    await expect(async () => expect((await fetch(`${origin}/status`)).ok).toBe(true)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(origin).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1280, height: 860 });
    await use(driver).finally(() => driver.quit());
  } finally {
    process.kill(-child.pid);
  }
}
