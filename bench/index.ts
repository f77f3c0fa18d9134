// npm run bench -- [SECTION…] [PUZZLE-FILE…]: measures the named sections, or all, and prints one table.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { formatTable, type Row, type Section } from "./table.ts";

const SECTIONS = ["trips", "start", "routes", "throughput", "sudoku", "doudizhu", "tilelink", "sizes"];

const words = process.argv.slice(2);
const chosen = SECTIONS.filter((name) => words.includes(name));
const files = words.filter((word) => !SECTIONS.includes(word));
const missing = files.find((file) => !existsSync(file));
if (missing !== undefined) {
  console.error(
    `${JSON.stringify(missing)} is neither a file nor a section. The sections are: ${SECTIONS.join(", ")}.`,
  );
  process.exit(2);
}

const rows: Row[] = [];
for (const name of chosen.length > 0 ? chosen : SECTIONS) {
  console.error(`Measuring ${name}…`);
  const section: Section = (await import(`./${name}.ts`))[name];
  rows.push(...(await section(files)));
}
console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}\n\n${formatTable(rows)}`);
