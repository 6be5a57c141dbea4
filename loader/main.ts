// Picks a page by its route and starts it. xtask bundles this folder into one classic script inside
// index.html, because ES modules do not run from file:// or in a sandboxed frame.
import { carryLanguage, lesson, linkedLanguage, namesPack, routedPage } from "./address";
import { languagesOf } from "./language";
import { installWorker, installWorkerLater, keepOffline } from "./offline";
import { Failure, keepCode, showApp, showCrash, showFailure, showLoading } from "./screens";
import { choose, followSettings, setting } from "./settings";
import { deliver, hasWasm, loadWords, start } from "./start";
import type { PageFiles } from "./types";

const FRAME_HEIGHT = 640;
let openedLanguage = linkedLanguage();

/** A trap or an exception that passes through the module never reaches its panic hook. */
function watchForCrashes({ script }: PageFiles) {
  addEventListener("error", (event) => {
    const source = `${event.filename} ${event.error instanceof Error ? event.error.stack : ""}`;
    if (source.includes(script) || (lesson && event.error)) showCrash(event.message);
  });
}

async function open(name: string) {
  // A pack has a title and an introduction of its own, which only the module can read.
  showLoading(namesPack() ? undefined : name);
  try {
    const page = window.smallRealmsListing.pages[name];
    if (!page) throw new Failure("damaged", { file: location.pathname });
    const { start: startLanguage, chooseLanguage, ...languages } = languagesOf(page, loadWords);
    Object.assign(window.smallRealms, languages, {
      chooseLanguage(tag: string) {
        chooseLanguage(tag);
        openedLanguage = linkedLanguage();
        keepOffline().catch(() => undefined);
      },
    });
    await start(page, startLanguage());
    watchForCrashes(page);
    showApp();
    installWorkerLater();
  } catch (error) {
    if (error instanceof Failure) showFailure(error);
    else showCrash(String(error));
  }
}

const stylesheetOf = (name: string) => window.smallRealmsListing.pages[name]?.style ?? "";

// What concerns languages is added as the page opens.
window.smallRealms = { deliver, hasWasm, setting, choose, stylesheetOf, moved: installWorker, keepOffline, keep: keepCode, crashed: showCrash } as Window["smallRealms"];

const opened = routedPage();
addEventListener("hashchange", () => {
  if (routedPage() !== opened || (linkedLanguage() ?? openedLanguage) !== openedLanguage) location.reload();
});
followSettings();
carryLanguage();
if (parent !== window) parent.postMessage({ subject: "lti.frameResize", height: FRAME_HEIGHT }, "*");
void open(opened);
