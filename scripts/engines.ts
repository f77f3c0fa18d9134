// Builds what `sameseed export` adds to the page: each game's engine, and a service worker that holds none.
// Each is one file, so it takes one round trip. The site file's JSON Schema is written here too.

import { rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "vite";
import { siteSchema } from "../cli/site/description.ts";
import { gameList } from "../worker/http/routes.ts";
import { BROWSERS, withoutPng } from "./vite-plugins.ts";

const FOLDER = "dist/export";
const ENTRY = "\0entry";

async function bundle(name: string, source: string): Promise<void> {
  const entry: Plugin = {
    name: "sameseed:entry",
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? source : null),
  };
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [entry, withoutPng()],
    build: {
      outDir: FOLDER,
      emptyOutDir: false,
      target: BROWSERS,
      reportCompressedSize: false,
      rolldownOptions: {
        input: ENTRY,
        checks: { pluginTimings: false },
        output: { format: "iife", entryFileNames: `${name}.js` },
      },
    },
  });
}

rmSync(FOLDER, { recursive: true, force: true });
for (const { id } of gameList) {
  const imports = `import { runEngine } from "/web/engine/engine.ts"; import { ${id} } from "/worker/games/${id}/game.ts";`;
  await bundle(id, `${imports} runEngine(${id});`);
}
await bundle("service-worker", 'import { keepPage } from "/web/offline/keep-page.ts"; keepPage(self.OFFLINE);');
writeFileSync("dist/site.schema.json", JSON.stringify(siteSchema(), null, 2));
