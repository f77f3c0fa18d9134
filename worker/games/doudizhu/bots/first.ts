import type { Hint } from "../../../kit/game.ts";
import { rankOf, tally } from "../cards.ts";
import { classify } from "../combinations.ts";
import { say } from "../hint-sentences.ts";
import { formatMove, type Move } from "../notation.ts";
import type { View } from "../schemas.ts";

/** Bids on high cards, leads the longest play with its lowest card, and follows as low as it can. */
export function simpleMove({ phase, hand, bid, legal, previous, seat, landlord }: View): Move {
  if (phase === "bidding") {
    const wanted = Math.min(3, hand.filter((card) => rankOf(card) >= 12).length - 1);
    return wanted > bid ? { kind: "bid", bid: wanted } : { kind: "pass" };
  }
  const plays = legal.filter((move) => move !== "pass");
  const lead = plays.filter((ranks) => ranks[0] === hand[0][0]).sort((a, b) => b.length - a.length)[0];
  const isPartners = seat !== landlord && previous?.seat !== landlord;
  const ranks = previous ? !isPartners && plays[0] : lead;
  return ranks ? { kind: "play", cards: [...ranks] } : { kind: "pass" };
}

export function simpleHint(view: View): Hint {
  const chosen = simpleMove(view);
  const move = formatMove(chosen);
  if (view.phase === "bidding") {
    return {
      move,
      reason:
        chosen.kind === "bid" ? say("strong_hand", { bid: chosen.bid, chance: 60 }) : say("weak_hand", { chance: 40 }),
    };
  }
  const type = chosen.kind === "play" && classify(tally(move))?.type;
  if (!type) return { move, reason: say("keep_hand", { previous: view.previous?.ranks ?? "" }) };
  return { move, reason: say("contest_lead", { ranks: move, type }) };
}
