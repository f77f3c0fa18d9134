// Works out from the built page which files each screen needs, for the server to preload.

import { posix } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { type Files, PRELOADS, type Preloads } from "../worker/http/preloads.ts";
import { LANGUAGES, type Language } from "../worker/kit/language.ts";

type Chunk = Rolldown.OutputChunk;

/** The modules that a module loads on demand, from the bundler's own graph. */
type LazyImports = (module: string) => readonly string[];

/** Each of a game's screens by its path, with the modules that it starts from. A screen's file has its name. */
function screensOf(
  entry: string,
  lazyImports: LazyImports,
  isScreen: (module: string) => boolean,
): [string, string[]][] {
  const folder = posix.dirname(entry);
  const [path, game] = [`/${posix.basename(folder)}`, `${folder}/game.tsx`];
  const screens = lazyImports(entry).filter(isScreen);
  return [
    [path, [game]],
    ...screens.map((file): [string, string[]] => [`${path}/${posix.parse(file).name}`, [game, file]]),
  ];
}

/** The scripts and style sheets that come with these modules: what they import, and their locales in one language. */
function filesOf(
  chunks: readonly Chunk[],
  modules: readonly string[],
  language: Language,
  lazyImports: LazyImports,
): string[] {
  const holding = (module: string): Chunk => {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.includes(module));
    if (!chunk) throw new Error(`The page has no module ${module}.`);
    return chunk;
  };
  const entry = chunks.filter(({ isEntry }) => isEntry);
  const facades = chunks.filter(({ facadeModuleId }) => modules.includes(facadeModuleId ?? ""));
  const needed = new Set([...entry, ...facades, ...modules.map(holding)]);
  for (const { imports, moduleIds } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    for (const id of moduleIds.flatMap(lazyImports))
      if (id.endsWith(`/locales/${language}.ts`)) needed.add(holding(id));
  }
  return [...needed].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
}

export function preloads(): Plugin {
  return {
    name: "sameseed:preloads",
    enforce: "post",
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const html = String((bundle["index.html"] as Rolldown.OutputAsset).source);
      const lazyImports: LazyImports = (module) => this.getModuleInfo(module)?.dynamicallyImportedIds ?? [];
      const isScreen = (module: string): boolean => this.getModuleInfo(module)?.exports.includes("open") === true;
      const filesFor = (modules: readonly string[]): Files => {
        const missing = (language: Language): string[] =>
          [...new Set(filesOf(chunks, modules, language, lazyImports))]
            .filter((file) => !html.includes(file))
            .map((file) => `/${file}`);
        const lists = LANGUAGES.map((language) => [language, missing(language)]);
        return Object.fromEntries(lists);
      };
      const shell = (name: string): Files => filesFor([`${this.environment.config.root}/shell/screens/${name}.tsx`]);
      const entries = chunks.flatMap(({ moduleIds }) => moduleIds.filter((id) => /\/games\/\w+\/entry\.ts$/.test(id)));
      const games = entries
        .flatMap((entry) => screensOf(entry, lazyImports, isScreen))
        .map(([path, modules]) => [path, filesFor(modules)]);
      const table: Preloads = {
        screens: { "/": shell("home"), "/archive": shell("archive"), ...Object.fromEntries(games) },
        replay: shell("replay"),
        fragment: shell("invitation"),
        engine: filesFor([`${this.environment.config.root}/engine/transport.ts`]),
      };
      this.emitFile({ type: "asset", fileName: PRELOADS.slice(1), source: JSON.stringify(table) });
      // The server writes "/" for the home screen, so the service worker keeps this plain copy for every screen.
      this.emitFile({ type: "asset", fileName: "offline.html", source: html });
    },
  };
}

/**
 * Vite lists the files that each `import()` will need, and those lists of hashes add a kilobyte to the first load. Only
 * a game keeps its list. The server preloads a screen that a link opens, and the service worker soon has all the rest.
 */
export function scriptPreloads(): Plugin {
  const games = new Set<string>();
  return {
    name: "sameseed:script-preloads",
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          resolveDependencies: (file, needed, { hostType }) => (hostType === "html" || games.has(file) ? needed : []),
        },
      },
    }),
    generateBundle: {
      order: "pre",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && file.moduleIds.some((id) => /\/games\/\w+\/game\.tsx$/.test(id)))
            games.add(file.fileName);
        }
      },
    },
  };
}
