import type { Args, Phrases } from "../../../worker/kit/sentence.ts";

/** What a language calls the ranks that the API writes with a letter of its own: T, B and R. */
export type RankNames = Readonly<Record<string, string>>;

/** Bare ranks as they stand on the cards: "9TJ" is "9 10 J". */
export const spellOut = (ranks: string, names: RankNames): string =>
  [...ranks].map((rank) => names[rank] ?? rank).join(" ");

/** The same sentences, with the ranks in them spelled out. */
export function withRankNames(phrases: Phrases, names: RankNames): Phrases {
  const readable = (args: Args): unknown => ({
    ...args,
    ranks: spellOut(String(args.ranks), names),
    previous: spellOut(String(args.previous), names),
  });
  const wrapped = Object.entries(phrases).map(([code, phrase]) => [
    code,
    (args: Args) => phrase(readable(args) as never),
  ]);
  return Object.fromEntries(wrapped);
}
