// Searches for the optimal strategy of classic Bulls and Cows, and writes it as a table. Every run writes the same.
import { writeFileSync } from "node:fs";
import { CODES, type Codes, partsOf, SCORES } from "./classic.ts";
import { Search } from "./search.ts";

/** No strategy takes fewer guesses over all secrets (Tanaka, 1996), so one that takes this many is optimal. */
const PROVEN_MINIMUM = 26_274;
const WORST_CASE = 7;
const TABLE = new URL("../../worker/games/bulls/hints/strategy-table.ts", import.meta.url);
const ALL = CODES.map((_, index) => index);

interface TableRow {
  readonly scores: readonly string[];
  readonly guess: number;
  readonly secrets: number;
}

const quick = new Search({ smallSet: 0, width: 5 });
const thorough = new Search({ smallSet: 100, width: 60 });

/** All openings are equivalent. On the two largest sets after it, the thorough search takes too long. */
function guessFor(secrets: Codes): number {
  if (secrets === ALL) return CODES.indexOf("0123");
  return (secrets.length > 1000 ? quick : thorough).explore(secrets, ALL).guess as number;
}

const costOf = (entries: readonly TableRow[]): number => entries.reduce((sum, { secrets }) => sum + secrets, 0);

/** The whole strategy for the secrets that these scores leave. */
function strategyFor(secrets: Codes, scores: readonly string[]): TableRow[] {
  if (secrets.length === 0) return [];
  const guess = guessFor(secrets);
  const below = partsOf(secrets, guess).flatMap((part, score) => strategyFor(part, [...scores, SCORES[score]]));
  const entries = [{ scores, guess, secrets: secrets.length }, ...below];
  if (scores.length === 1) console.error(`After ${scores}, ${secrets.length} secrets take ${costOf(entries)} guesses.`);
  return entries;
}

function moduleOf(entries: readonly TableRow[]): string {
  const words = entries.map(({ scores, guess }) => `${scores.join("")}:${CODES[guess]}`).join(" ");
  return `// Written by \`npm run bulls:strategy\`.

/**
 * The optimal strategy of the classic game, wherever more than two secrets fit, as words of the form scores:guess.
 * So "0211:…" is the third guess, after 0A2B and then 1A1B.
 */
export const STRATEGY_TABLE: string = \`
${words.replace(/(.{1,120})(?: |$)/g, "$1\n")}\`;
`;
}

const strategy = strategyFor(ALL, []);
const total = costOf(strategy);
const worst = Math.max(...strategy.map(({ scores }) => scores.length + 1));
console.error(`${total} guesses in all, ${worst} at worst.`);
if (total !== PROVEN_MINIMUM || worst > WORST_CASE)
  throw new Error("That is not optimal, so the table stays as it is.");
writeFileSync(TABLE, moduleOf(strategy.filter(({ secrets }) => secrets > 2)));
