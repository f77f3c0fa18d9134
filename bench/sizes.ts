import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { games } from "../package/index.ts";
import { launchChromium } from "../scripts/chromium.ts";
import { firstLoadSize } from "../scripts/first-load.ts";
import { serveWithWrangler } from "../scripts/wrangler.ts";
import type { Row, Section } from "./table.ts";
import { bundle } from "./workerd.ts";

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

/** What a developer ships who imports three functions from `sameseed/<id>`. */
async function librarySize(id: string): Promise<number> {
  const [input, source] = ["\0entry", `export { position, play, hint } from "${resolve(`package/games/${id}.ts`)}";`];
  const { output } = (await build({
    configFile: false,
    logLevel: "silent",
    plugins: [
      { name: "entry", resolveId: (id) => (id === input ? id : null), load: (id) => (id === input ? source : null) },
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  })) as { output: [{ code: string }, ...unknown[]] };
  return gzipSync(output[0].code).length;
}

export const sizes: Section = async () => {
  const rows: Row[] = [
    {
      measure: "Worker, gzipped",
      value: kilobytes(gzipSync(await bundle()).length),
    },
    {
      measure: "Service worker, gzipped",
      value: kilobytes(gzipSync(readFileSync("dist/page/service-worker.js")).length),
      beside: "loads after the puzzle",
    },
  ];
  for (const id of Object.keys(games)) {
    rows.push({ measure: `sameseed/${id}: position, play and hint, gzipped`, value: kilobytes(await librarySize(id)) });
  }
  const [server, browser] = await Promise.all([serveWithWrangler(), launchChromium()]);
  try {
    for (const id of Object.keys(games)) {
      const sizeIn = async (locale: string): Promise<string> =>
        kilobytes(
          await firstLoadSize(await browser.newPage({ locale, serviceWorkers: "block" }), `${server.origin}/${id}`),
        );
      rows.push({
        measure: `Page for ${id}, gzipped`,
        value: await sizeIn("en"),
        beside: `${await sizeIn("zh")} in Chinese`,
      });
    }
  } finally {
    await Promise.all([server.stop(), browser.close()]);
  }
  return rows;
};
