import { randomSeed } from "../package/index.ts";
import { about } from "../worker/kit/descriptions.ts";
import { canonicalSeed } from "../worker/kit/seed.ts";
import * as z from "../worker/kit/zod.ts";
import { type ExitStatus, orExplain } from "./command.ts";
import { t } from "./messages/index.ts";
import { Progress, print, remark } from "./output.ts";

export const countFlag = about(
  z.optional(z.range(1, 100_000_000)),
  "How many to make. Item i, from 1, has the seed {seed}-{i}, not {seed}: use that to find it again.",
);

export const jsonFlag = about(z.withDefault(z.boolean(), false), "Print the API's document, on one line.");

/** The seed that was given, in canonical form; or a random one, which is printed to standard error. */
export function seedFrom(given: string | undefined): string {
  if (given !== undefined) return orExplain(canonicalSeed(given));
  const seed = randomSeed();
  remark(t.seed(seed));
  return seed;
}

/** Prints one item for the seed, or with a count, one each for {seed}-1, {seed}-2 and so on. */
export async function printSeries(
  { seed, count }: { seed?: string; count?: number },
  between: string,
  make: (seed: string) => string,
): Promise<ExitStatus> {
  const stem = seedFrom(seed);
  const seedOf = (item: number): string => (count === undefined ? stem : `${stem}-${item}`);
  // The last seed is the longest, and one that is too long should fail before anything is printed.
  orExplain(canonicalSeed(seedOf(count ?? 1)));
  const progress = new Progress();
  for (let item = 1; item <= (count ?? 1); item++) {
    await print(`${item > 1 ? between : ""}${make(seedOf(item))}\n`);
    progress.show(item, item / (count ?? 1));
  }
  progress.clear();
  return 0;
}
