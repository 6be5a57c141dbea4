/** One wasm module's files, as xtask lists them. */
interface ModuleFiles {
  script: string;
  wasm: string;
  style: string;
  /** The module as JavaScript. Only a release build that had wasm2js has it. */
  fallback?: string;
  /** Uncompressed, which is what a response's reader counts. */
  wasmBytes: number;
}

/** wasm-bindgen's glue: it starts the module, and carries what the module exports. */
type Glue = ((source: { module_or_path: WebAssembly.Module | Instantiate }) => Promise<unknown>) &
  Record<string, unknown>;

/** Is given WebAssembly, or a stand-in for it. */
type MakeGlue = (engine: object) => Glue;

/** What wasm2js makes of a module: from its imports to its exports. */
type Instantiate = (imports: object) => object;

interface SmallRealms {
  /** Fetches and starts a module, once. */
  load(name: string): Promise<Glue>;
  /** Called by each module's script. */
  register(name: string, makeGlue: MakeGlue): void;
  /** Called by each module's fallback. */
  translate(name: string, instantiate: Instantiate): void;
  hasWasm: boolean;
  /** Called after each move. */
  moved(): void;
  /** Holds the game's code for the crash screen. */
  keep(code: string): void;
  crashed(details: string): void;
}

interface Window {
  smallRealmsModules: Record<string, ModuleFiles | undefined>;
  smallRealms: SmallRealms;
  /** Names the build. Only a site with a service worker has it. */
  smallRealmsRelease?: string;
}

/** A module's bytes, and the module if it could be compiled as they came. */
interface Arrival {
  bytes: ArrayBuffer;
  streamed?: Promise<WebAssembly.Module | undefined>;
}
