import { test as base, expect } from "@playwright/test";
import { listen, serveSite } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** The origins that a test has set up. A request to any other is a complaint. */
  origins: ({ site }, use) => use([new URL(site).origin, "null"]),

  /** Another origin, such as an LMS's. `at` gives a path a page or a handler, and returns its address. */
  school: async ({ origins }, use) => {
    const routes = new Map([["/favicon.ico", (_, response) => response.writeHead(204).end()]]);
    const missing = (_, response) => response.writeHead(404).end();
    const { origin, close } = await listen((request, response) =>
      (routes.get(new URL(request.url, origin).pathname) ?? missing)(request, response),
    );
    origins.push(origin);
    const at = (path, page, headers = {}) => {
      const serve = (_, response) => response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(page);
      routes.set(path, typeof page === "function" ? page : serve);
      return origin + path;
    };
    await use({ at, origin });
    close();
  },

  /** Console errors and outside requests. A test that provokes one must take it out of this list. */
  complaints: [
    async ({ context, origins }, use) => {
      const complaints = [];
      await use(watch(context, origins, complaints));
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export function watch(context, origins, complaints) {
  context.on("console", (message) => {
    const isPlaywrights = message.text().includes("blocked by Playwright");
    if (["error", "warning"].includes(message.type()) && !isPlaywrights) complaints.push(message.text());
  });
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (!origins.includes(new URL(url).origin)) complaints.push(`outside request: ${url}`);
  });
  return complaints;
}

/** Takes out the complaints that a test provoked on purpose. */
export function excuse(complaints, pattern) {
  complaints.push(...complaints.splice(0).filter((complaint) => !pattern.test(complaint)));
}
