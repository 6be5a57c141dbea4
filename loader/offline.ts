// Installs the service worker, once it can no longer slow the start of a game.
import { hasWasm } from "./start";

const IDLE_MS = 5000;
let hasAsked = false;

async function install() {
  const release = window.smallRealmsRelease;
  if (hasAsked || !release) return;
  hasAsked = true;
  const { serviceWorker } = navigator;
  await serviceWorker.register(hasWasm ? "sw.js" : "sw.js?fallback");
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  (await serviceWorker.ready).active?.postMessage(release);
  await keepOffline();
}

/** Has the worker keep the page's language too, for every game. It settles when the worker holds everything. */
export async function keepOffline() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ language: window.smallRealms.language() }, [port2]);
  await new Promise((resolve) => (port1.onmessage = resolve));
}

/** Sandboxed frames, files and plain HTTP have no service workers, and the site works without. */
export const installWorker = () => void install().catch(() => undefined);

export const installWorkerLater = () => void setTimeout(installWorker, IDLE_MS);
