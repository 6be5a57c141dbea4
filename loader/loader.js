// Picks a wasm module by route and starts it. A classic script, because ES modules do not run
// from file:// or in a sandboxed frame. It runs in the head, so that the download begins at once.
(() => {
  "use strict";

  const STALL_MS = 30000;
  const FRAME_HEIGHT = 640;
  const modules = window.smallRealmsModules;
  /** Only a single file has one. Its modules are inside the page. */
  const lesson = document.querySelector("meta[name=lesson]")?.getAttribute("content");
  /** @type {Map<string, MakeGlue>} */
  const registered = new Map();
  /** @type {Map<string, Instantiate>} */
  const translated = new Map();
  /** @type {Map<string, Promise<Glue>>} */
  const loaded = new Map();
  const parsed = new Promise((resolve) =>
    document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", resolve) : resolve(undefined),
  );
  let keptCode = "";

  /** @type {(id: string) => HTMLElement} */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {(shown: string) => void} */
  function showOnly(shown) {
    for (const id of ["app", "loading", "failed", "crashed"]) byId(id).hidden = id !== shown;
  }

  /** @type {() => string} */
  function routedModule() {
    const name = /^#\/?(\w+)/.exec(lesson ?? location.hash)?.[1]?.toLowerCase() ?? "";
    return Object.keys(modules).includes(name) ? name : "home";
  }

  /** @type {(file: string) => Error} */
  const unreachable = (file) => new Error(`${file} could not be fetched. Check the connection.`);

  /** @type {(kind: "script" | "style", file: string) => Promise<unknown>} */
  function attach(kind, file) {
    return new Promise((resolve, reject) => {
      const element = lesson
        ? Object.assign(document.createElement(kind), { textContent: byId(file).textContent })
        : kind === "script"
          ? Object.assign(document.createElement("script"), { src: file })
          : Object.assign(document.createElement("link"), { rel: "stylesheet", href: file });
      element.onload = resolve;
      element.onerror = () => reject(unreachable(file));
      document.head.append(element);
      if (lesson) resolve(undefined);
    });
  }

  /** @type {(file: string) => ArrayBuffer} */
  function unpack(file) {
    const text = atob(byId(file).textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes.buffer;
  }

  /** @type {(response: Response, onProgress: (bytes: number) => void) => Promise<ArrayBuffer>} */
  async function receive(response, onProgress) {
    const reader = response.clone().body?.getReader();
    for (let bytes = 0, chunk; (chunk = (await reader?.read())?.value); ) onProgress((bytes += chunk.length));
    return response.arrayBuffer();
  }

  /**
   * Compiles as it downloads, if the browser can and the server names the file's type.
   * @type {(files: ModuleFiles) => Promise<Arrival>}
   */
  async function download({ wasm: file, wasmBytes }) {
    const cutOff = () => Promise.reject(unreachable(file));
    const response = await fetch(file).catch(cutOff);
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${file}.`);
    const streamed = WebAssembly.compileStreaming?.(response.clone()).catch(() => undefined);
    return { streamed, bytes: await receive(response, (bytes) => progressed(bytes / wasmBytes)).catch(cutOff) };
  }

  // It may be missing, switched off, or forbidden by a content policy.
  const hasWasm = (() => {
    try {
      return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
    } catch {
      return false;
    }
  })();

  const damaged = () => new Error("The game's files arrived damaged. A web filter may have changed them.");

  /** @type {(files: ModuleFiles) => Promise<WebAssembly.Module | undefined>} */
  async function compile(files) {
    if (!hasWasm || (!lesson && location.protocol === "file:")) return undefined;
    /** @type {Promise<Arrival>} */
    const arriving = lesson ? Promise.resolve({ bytes: unpack(files.wasm) }) : download(files);
    // A sandboxed frame may be refused the module and still be given scripts.
    const wasm = await arriving.catch((/** @type {unknown} */ error) => {
      if (window.origin !== "null") throw error;
    });
    if (!wasm) return undefined;
    if (wasm.bytes.byteLength !== files.wasmBytes) throw damaged();
    // An old browser may lack one of the module's features.
    return (await wasm.streamed) ?? WebAssembly.compile(wasm.bytes).catch(() => undefined);
  }

  /** As much of WebAssembly as the glue uses, for a module that has been translated to JavaScript. */
  const standIn = {
    Instance: class {},
    /** @type {(module: Instantiate, imports: object) => Promise<object>} */
    instantiate: async (module, imports) => ({ instance: { exports: module(imports) }, module }),
  };

  /** @type {(name: string) => Promise<Glue>} */
  async function start(name) {
    const files = modules[name];
    if (!files) throw new Error(`This site has no module called ${name}.`);
    if (lesson) await parsed;
    const [wasm] = await Promise.all([compile(files), attach("script", files.script), attach("style", files.style), parsed]);
    if (!wasm && !files.fallback) throw new Error("This build needs WebAssembly, which cannot be used here.");
    if (!wasm && files.fallback) await attach("script", files.fallback);
    const [glue, module] = [registered.get(name)?.(wasm ? WebAssembly : standIn), wasm ?? translated.get(name)];
    if (!glue || !module) throw damaged();
    await glue({ module_or_path: module });
    return glue;
  }

  let stallTimer = 0;

  /** @type {(share: number) => void} */
  function progressed(share) {
    document.getElementById("progress")?.setAttribute("value", String(share));
    clearTimeout(stallTimer);
    stallTimer = window.setTimeout(() => {
      if (!byId("loading").hidden) failed("The download has stalled. Check the connection.");
    }, STALL_MS);
  }

  /** @type {(reason: string) => void} */
  function failed(reason) {
    if (!byId("crashed").hidden) return;
    showOnly("failed");
    byId("failure").textContent = reason;
  }

  /** @type {(details: string) => void} */
  function crashed(details) {
    if (!byId("crashed").hidden) return;
    // An open dialog would leave the rest of the page inert.
    document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
    byId("crash-details").textContent = details;
    byId("rescue-code").textContent = keptCode;
    byId("rescue").hidden = !keptCode;
    showOnly("crashed");
    if (document.hasFocus()) byId("crashed").focus();
  }

  window.smallRealms = {
    load(name) {
      const loading = loaded.get(name) ?? start(name);
      loaded.set(name, loading);
      loading.catch(() => loaded.delete(name));
      return loading;
    },
    register: (name, makeGlue) => void registered.set(name, makeGlue),
    translate: (name, instantiate) => void translated.set(name, instantiate),
    hasWasm,
    moved: () => void dispatchEvent(new Event("smallrealms:move")),
    keep: (code) => void (keptCode = code),
    crashed,
  };

  const opened = routedModule();
  addEventListener("hashchange", () => {
    if (routedModule() !== opened) location.reload();
  });

  /** @type {(event: ErrorEvent) => void} */
  function onError(event) {
    const source = `${event.filename} ${event.error instanceof Error ? event.error.stack : ""}`;
    const isOurs = Object.values(modules).some((files) => files && source.includes(files.script));
    if (isOurs || (lesson && event.error)) crashed(event.message);
  }

  void parsed.then(() => {
    // A trap or an exception that passes through the module never reaches its panic hook.
    addEventListener("error", onError);
    byId("retry").onclick = byId("reload").onclick = () => location.reload();
    if (parent !== window) parent.postMessage({ subject: "lti.frameResize", height: FRAME_HEIGHT }, "*");
    progressed(0);
  });

  window.smallRealms.load(opened).then(
    () => {
      if (byId("crashed").hidden) showOnly("app");
      dispatchEvent(new Event("smallrealms:start"));
    },
    (/** @type {unknown} */ error) => parsed.then(() => failed(error instanceof Error ? error.message : String(error))),
  );
})();
