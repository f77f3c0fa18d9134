// npm run bench -- [SECTION…] [PUZZLE-FILE…] [--beside COMMIT]: measures the named sections, or all, and prints one table.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { formatTable, type Row, type Section } from "./table.ts";

const SECTIONS = ["trips", "history", "start", "routes", "throughput", "sudoku", "doudizhu", "tilelink", "sizes"];

/** The latest release. */
const RELEASE = "0814aef";

const { positionals: words, values } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: "string", default: RELEASE } },
});
const chosen = SECTIONS.filter((name) => words.includes(name));
const running = chosen.length > 0 ? chosen : SECTIONS;
const files = words.filter((word) => !SECTIONS.includes(word));
const missing = files.find((file) => !existsSync(file));
if (missing !== undefined) {
  console.error(
    `${JSON.stringify(missing)} is neither a file nor a section. The sections are: ${SECTIONS.join(", ")}.`,
  );
  process.exit(2);
}

const isCommit = (name: string): boolean => spawnSync("git", ["cat-file", "-e", `${name}^{commit}`]).status === 0;
if (running.includes("start") && !isCommit(values.beside)) {
  console.error(`${JSON.stringify(values.beside)} is no commit of this checkout. Name one with --beside.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const name of running) {
  console.error(`Measuring ${name}…`);
  const section: Section = (await import(`./${name}.ts`))[name];
  rows.push(...(await section(files, values.beside)));
}
console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}\n\n${formatTable(rows)}`);
