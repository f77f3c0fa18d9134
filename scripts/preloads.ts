// Works out from the built page which files each screen needs, for the server to preload.

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { PRELOADS, type Preloads } from "../worker/http/preloads.ts";
import { LANGUAGES, type Language } from "../worker/kit/language.ts";

type Chunk = Rolldown.OutputChunk;

/** In a game's entry.ts: its `game`, or one of its `screens`. */
const LAZY_MODULE = /(\w+): \(\) => import\("(.+?)"\)/g;

/** Each of a game's screens by its path, with the modules that it starts from. */
function screensOf(entry: string): [path: string, modules: string[]][] {
  const folder = posix.dirname(entry);
  const modulesIn = (source: string): string[][] =>
    [...source.matchAll(LAZY_MODULE)].map(([, name, file]) => [name, posix.join(folder, file)]);
  const [main, screens = ""] = readFileSync(entry, "utf8").split("screens:");
  const [, game] = modulesIn(main).find(([name]) => name === "game") as string[];
  const path = `/${posix.basename(folder)}`;
  return [
    [path, [game]],
    ...modulesIn(screens).map(([name, file]): [string, string[]] => [`${path}/${name}`, [game, file]]),
  ];
}

/** The scripts and style sheets that come with these modules: what they import, and their locales in one language. */
function filesOf(chunks: readonly Chunk[], modules: readonly string[], language: Language): string[] {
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
    for (const id of moduleIds) {
      if (id.endsWith("/locales/index.ts")) needed.add(holding(id.replace(/index\.ts$/, `${language}.ts`)));
    }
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
      const filesFor = (modules: readonly string[]): Preloads["replay"] => {
        const missing = (language: Language): string[] =>
          [...new Set(filesOf(chunks, modules, language))]
            .filter((file) => !html.includes(file))
            .map((file) => `/${file}`);
        return Object.fromEntries(LANGUAGES.map((language) => [language, missing(language)])) as Record<
          Language,
          string[]
        >;
      };
      const shell = (name: string): Preloads["replay"] =>
        filesFor([`${this.environment.config.root}/shell/screens/${name}.tsx`]);
      const entries = chunks.flatMap(({ moduleIds }) => moduleIds.filter((id) => /\/games\/\w+\/entry\.ts$/.test(id)));
      const games = entries.flatMap(screensOf).map(([path, modules]) => [path, filesFor(modules)]);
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
