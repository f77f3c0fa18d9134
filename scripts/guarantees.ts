// npm run guarantees -- [SEEDS] [GAME…]: checks each game's promises on 100,000 seeds, spread over all its option sets.

import { games } from "../package/index.ts";

interface Guarantees {
  readonly optionSets: readonly object[];
  /** Throws unless the puzzle keeps every promise. */
  checkGuarantees(seed: string, options: object): void;
}

const words = process.argv.slice(2);
const seeds = Number(words.find((word) => /^\d+$/.test(word)) ?? 100_000);
const named = words.filter((word) => !/^\d+$/.test(word));
const unknown = named.find((id) => !Object.hasOwn(games, id));
if (unknown !== undefined) {
  console.error(`There is no game ${JSON.stringify(unknown)}. There are: ${Object.keys(games).join(", ")}.`);
  process.exit(2);
}

for (const id of named.length > 0 ? named : Object.keys(games)) {
  const { optionSets, checkGuarantees }: Guarantees = await import(`../test/games/${id}/guarantees.ts`);
  // Every option set gets a seed, even where that takes more seeds than were asked for.
  const count = Math.max(seeds, optionSets.length);
  for (let i = 0; i < count; i++) {
    const [seed, options] = [`guarantee-${i}`, optionSets[i % optionSets.length]];
    try {
      checkGuarantees(seed, options);
    } catch (cause) {
      throw new Error(`${id} breaks a promise with the seed ${seed} and ${JSON.stringify(options)}`, { cause });
    }
  }
  console.log(`${id}: ${count} seeds over ${new Set(optionSets).size} option sets keep every promise.`);
}
