import { CASES, play, start } from "./budget/player.js";
import { button, expectDashboard, realms } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { meetsFloor } from "./support/floor.js";

test("a player downloads only the game that they open", async ({ page }) => {
  const modules = [];
  page.on("request", (request) => modules.push(...(/(\w+)-\w+\.wasm$/.exec(request.url())?.slice(1) ?? [])));
  await page.goto("#/budget");
  await expect(button(page, "Start")).toBeVisible();
  expect(modules).toEqual(["budget"]);
  await page.getByRole("link", { name: "Small Realms home" }).click();
  await expect(page.getByText("Pick a door")).toBeVisible();
  expect(modules).toEqual(["budget", "home"]);
});

test("a slow load shows progress, and a failed one says why and retries", async ({ page, complaints }) => {
  const requested = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto("#/budget");
  const route = await requested;
  await expect(page.getByRole("progressbar")).toBeVisible();
  await meetsFloor(page, "loading");
  await route.fulfill({ status: 503 });
  await expect(page.getByRole("alert")).toContainText("The server answered 503");
  await meetsFloor(page, "failed");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("503")]);
  await button(page, "Retry").click();
  await expect(button(page, "Start")).toBeVisible();
});

test("a module that a web filter has replaced is named as damaged", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "<h1>Blocked</h1>" }));
  await page.goto("#/budget");
  await expect(page.getByRole("alert")).toContainText("arrived damaged");
});

test("a host that does not know the type of a module still serves a game", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body, contentType: "application/octet-stream" });
  });
  const files = [];
  page.on("request", (request) => files.push(request.url()));
  await page.goto("#/budget");
  await expect(button(page, "Start")).toBeVisible();
  expect(files.join()).not.toContain("fallback");
});

test("a module whose download fails is named, with the cause", async ({ page, complaints }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("#/budget");
  await expect(page.getByRole("alert")).toContainText(/budget-\w+\.wasm could not be fetched/);
  expect(complaints.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
});

test("a panic shows the game's code and a way back", async ({ page, complaints }) => {
  await start(page, CASES[0].record);
  await play(page, ["place mti"]);
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("out of elements");
    };
  });
  await page.getByRole("menuitem", { name: "Help" }).click();
  await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
  const code = await page.getByLabel("This code holds your game").inputValue();
  expect(realms("replay", code).at(-1).funds).toBe(15);
  await page.evaluate(() => delete document.createElement);
  await meetsFloor(page, "crashed");
  await button(page, "Back to the game").click();
  await button(page, "Continue").click();
  await expectDashboard(page, ["1 / 4", "$15M", 0, 0]);
  expect(complaints.splice(0).join()).toContain("unreachable");
});
