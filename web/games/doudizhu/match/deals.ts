// Edition 1 of the match: frozen, so that a link gives the same deals and scores compare. See docs/editions.md.

import type { Stage, Standing } from "../../../shell/runs/run.ts";
import type { Doudizhu } from "../types.ts";

/** A deal's result: the points of the player, and of the two who play after it in turn. All 0 if it was thrown in. */
export type Scores = readonly number[];

/** The parameters of a match's link, each with its default first. */
export const CHOICES = {
  deals: ["3", "6"],
  bombs: ["1", "0", ...Array.from({ length: 11 }, (_, more) => String(2 + more))],
  bidding: ["points", "rob"],
  doubling: ["false", "true"],
};

export const wasPlayed = (scores: Scores): boolean => scores[0] !== 0;

export const totalsOf = (results: readonly Scores[]): Scores =>
  [0, 1, 2].map((place) => results.reduce((total, scores) => total + scores[place], 0));

/** A deal's label is its number and how often it has been thrown in, so a redeal changes no later deal. */
export function nextDeal({
  results,
  choices,
}: Standing<Scores>): Stage<Doudizhu["options"]> | "won" | "lost" | "drawn" {
  const played = results.filter(wasPlayed).length;
  if (played < Number(choices.deals)) {
    const redeals = results.length - 1 - results.findLastIndex(wasPlayed);
    const options = {
      bombs: Number(choices.bombs),
      seat: played % 3,
      ...(choices.bidding === "rob" && { bidding: "rob" as const }),
      ...(choices.doubling === "true" && { doubling: true }),
    };
    return { label: `${played + 1}.${redeals}`, options };
  }
  const [own, ...others] = totalsOf(results);
  if (own === Math.max(...others)) return "drawn";
  return own > Math.max(...others) ? "won" : "lost";
}
