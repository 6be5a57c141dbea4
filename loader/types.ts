/** One page's files, as xtask lists them. */
export interface PageFiles {
  /** The name in its route, and the `mode` parameter that tells it from another page on that route. */
  route: string;
  mode: string | null;
  script: string;
  style: string;
  wasm: string;
  /** Uncompressed, which is what a response's reader counts. */
  wasmBytes: number;
  /** The module as JavaScript. Only a full release has it. */
  fallback: { file: string; bytes: number } | null;
  /** The page's words, by language tag. */
  languages: Record<string, string | undefined> & { en: string };
}

/** What xtask tells the loader. A single file lists one page. */
export interface Listing {
  pages: Record<string, PageFiles | undefined>;
  /** The words of the loader's own screens, by language tag, each list in the same order. */
  words: Record<string, string[] | undefined>;
}

/** One page's words in one language. */
export interface Words {
  /** The text of a Fluent file. */
  fluent: string;
  /** HTML of our own build's, for while the module is on its way. It may be empty. */
  preview: string;
}

/** What wasm2js makes of a module: a function from its imports to its exports. */
export type Translation = (imports: object) => object;

/** What our scripts hand to the loader when they run. */
export interface Deliveries {
  /** Takes WebAssembly, or a stand-in for it, and gives wasm-bindgen's function that starts a module. */
  glue: (engine: object) => (source: { module_or_path: WebAssembly.Module | Translation }) => Promise<unknown>;
  translation: Translation;
  language: Words;
}

export type Format = (id: string, args?: Record<string, string | number>) => string;

declare global {
  interface Window {
    smallRealmsListing: Listing;
    /** Names the build. A single file has no name, and no service worker. */
    smallRealmsRelease?: string;
    smallRealms: {
      deliver(delivery: Partial<Deliveries>): void;
      hasWasm: boolean;
      // The module calls the rest.
      format: Format;
      language(): string;
      /** Says whether it can now be spoken. */
      fetchLanguage(tag: string): Promise<boolean>;
      speak(tag: string): void;
      /** Speaks it, and remembers it. */
      chooseLanguage(tag: string): void;
      setting(name: string): string;
      choose(name: string, value: string): void;
      stylesheetOf(page: string): string;
      /** Called after each move. */
      moved(): void;
      keepOffline(): Promise<void>;
      /** Holds the game's code for the crash screen. */
      keep(code: string): void;
      crashed(details: string): void;
    };
  }
}
