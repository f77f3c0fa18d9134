import { forbid, ok, type Result } from "../kit/result.ts";
import { type Card, sortCards, spell, tally } from "./cards.ts";
import { beats, type CombinationType, classify } from "./combinations.ts";
import { message } from "./messages/index.ts";

/** What a pass or a play is refused with, in the order checked. */
export const PLAY_CODES = ["must_lead", "not_in_hand", "not_a_combination", "does_not_beat"] as const;
export type PlayCode = (typeof PLAY_CODES)[number];

/** Named cards go first, so that a bare rank takes the first of its rank that is left. */
function takeCards(hand: readonly Card[], wanted: readonly Card[]): Result<Card[], PlayCode> {
  const taken: Card[] = [];
  for (const card of wanted.toSorted((a, b) => b.length - a.length)) {
    const found = hand.find((held) => held.startsWith(card) && !taken.includes(held));
    if (!found) return forbid(message("not_in_hand", { card }));
    taken.push(found);
  }
  return ok(sortCards(taken));
}

/** The type of some cards, if they make a combination that beats the `previous` ranks, or leads. */
export function judgeRanks(
  cards: Iterable<Card>,
  previous: string | null,
): Result<CombinationType, "not_a_combination" | "does_not_beat"> {
  const counts = tally(cards);
  const play = classify(counts);
  if (!play) return forbid(message("not_a_combination", { ranks: spell(counts) }));
  const standing = previous && classify(tally(previous));
  if (previous && standing && !beats(play, standing)) {
    const args = { ranks: spell(counts), previous, type: standing.type, length: previous.length };
    return forbid(message("does_not_beat", args));
  }
  return ok(play.type);
}

/** The cards that a play takes from the hand, if `judgeRanks` allows them. */
export function judgePlay(
  hand: readonly Card[],
  wanted: readonly Card[],
  previous: string | null,
): Result<{ type: CombinationType; cards: Card[] }, PlayCode> {
  const cards = takeCards(hand, wanted);
  if (!cards.ok) return cards;
  const type = judgeRanks(cards.value, previous);
  return type.ok ? ok({ type: type.value, cards: cards.value }) : type;
}
