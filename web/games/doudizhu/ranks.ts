import { laidOut } from "../../../worker/games/doudizhu/art.ts";
import type { Args, Phrases } from "../../../worker/kit/sentence.ts";

/** What a language calls the ranks that the API writes with a letter of its own: T, B and R. */
export type RankNames = Readonly<Record<string, string>>;

/** Bare ranks as they would lie on the table: "3TTT" is "10 10 10 3". */
const spellOut = (ranks: string, names: RankNames): string =>
  laidOut([...ranks])
    .map((rank) => names[rank] ?? rank)
    .join(" ");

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
