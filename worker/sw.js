// Keeps each release whole, in a cache of its own. A new one is used from the next page load, and
// an open page goes on finding its own files, whose names hold their hashes, in the old cache.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const PREFIX = `small-realms ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const IN_ENGLISH = [...RELEASE.shared, ...(location.search ? RELEASE.fallbacks : RELEASE.modules)];

/** @type {(file: string) => Promise<Response>} */
async function download(file) {
  const integrity = RELEASE.hashes[file] ?? "";
  const response = await fetch(file, { integrity, cache: integrity ? "default" : "reload" });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${file}.`);
  return response;
}

/** @type {(files: string[]) => Promise<void>} */
async function keep(files) {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    if (await cache.match(file)) continue;
    const held = RELEASE.hashes[file] && (await caches.match(file));
    await cache.put(file, held || (await download(file)));
  }
}

/**
 * The files of each language that an earlier release was used in.
 * @type {() => Promise<string[]>}
 */
async function translationsInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const held = (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat();
  return Object.entries(RELEASE.translations).flatMap(([tag, files = []]) => (held.some(({ url }) => url.endsWith(`.${tag}.js`)) ? files : []));
}

/** @type {() => Promise<void>} */
async function install() {
  const page = await download("./");
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("The page is another release's.");
  await keep([...IN_ENGLISH, ...(await translationsInUse())]);
  const cache = await caches.open(CACHE);
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const path = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  const isPage = path === "" || path === "index.html";
  const fresh = isPage && RELEASE.isQuick && (await fetch(request).catch(() => undefined));
  if (fresh) return fresh;
  const own = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (isPage ? undefined : await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * Older releases go once the only page that is open is this release's.
 * @type {(release: unknown) => Promise<void>}
 */
async function tidy(release) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const own = pages.filter((page) => page.url.startsWith(worker.registration.scope));
  if (release !== RELEASE.name || own.length > 1) return;
  // Caches are listed as they were made. Any after ours is a newer release's, still being filled.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/**
 * Answers the page once nothing that it could need is missing.
 * @type {(event: ExtendableMessageEvent) => Promise<void>}
 */
async function keepInLanguage({ data, ports }) {
  await keep([...IN_ENGLISH, ...(RELEASE.translations[data.language] ?? [])]);
  ports[0]?.postMessage(true);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(event.data?.language ? keepInLanguage(event) : tidy(event.data)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const { scope } = worker.registration;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}downloads/`)) {
    event.respondWith(answer(event.request));
  }
});
