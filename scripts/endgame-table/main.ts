// npm run endgame:table -- FILE: finds the endgames of every level, and writes their table.
// Today's table is frozen. A change to the solver's steps changes what is found, so a new table is a new edition.

import { writeFileSync } from "node:fs";
import { spell } from "../../worker/cards/cards.ts";
import { encode } from "../../worker/games/endgame/generate/generate.ts";
import { LEVELS } from "../../worker/games/endgame/rules/levels.ts";
import { collect, type Deal, startsFor, walk } from "./search.ts";

const COUNT = 1000;

const file = process.argv[2];
if (!file) {
  console.error("Name the file to write: npm run endgame:table -- table.ts");
  process.exit(2);
}

let deals: Deal[] = [];
const entries = LEVELS.map((level) => {
  const starts = startsFor(level, deals);
  deals = collect(level, COUNT, (index) => walk(level, index, starts));
  console.log(`${level}: ${COUNT} endgames, after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU in all`);
  // Sorted, because neighbours that start alike compress well.
  const codes = deals.map((deal) => encode(deal.map(spell))).sort();
  return `  ${level}: \`${codes.map((code, i) => (i % 7 ? " " : "\n") + code).join("")}\`,`;
});

writeFileSync(
  file,
  `// Written by scripts/endgame-table. Editions 1 and 2 use it, so it never changes. generate.ts has the letters.

export const TABLE = {
${entries.join("\n")}
};
`,
);
