import { CARELESS, CASES } from "../budget/player.js";
import { button } from "../support/app.js";

const attempt = (record, id, name, details) => JSON.stringify({ ...record, id, name, ...details });

export const CLASS = [
  attempt(CARELESS, "m1", "Mei 美玲", { reflections: ["=1+1 worried me", "", "Vote"] }),
  attempt(CASES[0].record, "m2", "Mei 美玲", { try: 2 }),
  attempt(CARELESS, "a1", "அருண்", { advised: true }),
  attempt(CARELESS, "b1", "<b>@Ben</b>"),
  attempt(CASES[1].record, "c1", "-Chen"),
];

export async function paste(page, text) {
  await page.getByLabel("Paste any text").fill(text);
  await button(page, "Add codes").click();
}

export const rows = (page) => page.getByRole("table", { name: "Class results" }).locator("tbody tr");
