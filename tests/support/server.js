// A static host for dist/, under a sub-path and with gzip, as GitHub Pages serves it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = join(import.meta.dirname, "../../dist");
const BASE = "/school/realms/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves on a free loopback port. */
export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** `sent` lists each response's path and gzipped size. `publish` puts another folder in dist's place. */
export async function serveSite() {
  const sent = [];
  const zipped = new Map();
  let folder = DIST;
  const { origin, close } = await listen(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = path.slice(BASE.length) || "index.html";
    const source = join(folder, file);
    try {
      if (!path.startsWith(BASE)) throw new Error("outside the site");
      if (!zipped.has(source)) zipped.set(source, gzipSync(await readFile(source)));
      sent.push({ file, bytes: zipped.get(source).length });
      response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/zip", "content-encoding": "gzip" });
      response.end(zipped.get(source));
    } catch {
      response.writeHead(404).end();
    }
  });
  return { url: origin + BASE, sent, close, publish: (next) => (folder = next) };
}
