// Installs the service worker, once it can no longer slow the start of a game.
(() => {
  "use strict";

  const IDLE_MS = 5000;
  const release = window.smallRealmsRelease;
  let hasAsked = false;

  /** @type {() => Promise<void>} */
  async function install() {
    if (hasAsked || !release) return;
    hasAsked = true;
    const { serviceWorker } = navigator;
    await serviceWorker.register(window.smallRealms.hasWasm ? "sw.js" : "sw.js?fallback");
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
    (await serviceWorker.ready).active?.postMessage(release);
  }

  // Sandboxed frames, files and plain HTTP have no service workers, and the site works without.
  const tryToInstall = () => void install().catch(() => undefined);
  addEventListener("smallrealms:move", tryToInstall);
  addEventListener("smallrealms:start", () => setTimeout(tryToInstall, IDLE_MS));
})();
