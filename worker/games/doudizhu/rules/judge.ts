import { type Card, DECK, sortCards, spell, tally } from "../../../cards/cards.ts";
import { beats, type Combination, classify } from "../../../cards/combinations.ts";
import { forbid, ok, type Result } from "../../../kit/result.ts";
import { say as sayOfAnyGame } from "../../../kit/messages/en.ts";
import type { Entry, View } from "../schemas.ts";
import { say } from "../messages/en.ts";
import { formatMove, type Move } from "./notation.ts";

/** As much of a view as it takes to judge a move by its seat. */
type Sight = Pick<View, "seat" | "phase" | "turn" | "hand" | "bid" | "previous">;

/** The combination to beat, or null for a lead. */
export const toBeat = ({ previous }: Pick<View, "previous">): Combination | null =>
  previous && classify(tally(previous.ranks));

/** Named cards go first, so that a bare rank takes the first of its rank that is left. */
function takeCards(hand: readonly Card[], wanted: readonly Card[]): Result<Card[]> {
  const taken: Card[] = [];
  for (const card of wanted.toSorted((a, b) => b.length - a.length)) {
    const found = hand.find((held) => held.startsWith(card) && !taken.includes(held));
    if (!found) return forbid(say("not_in_hand", { card }));
    taken.push(found);
  }
  return ok(sortCards(taken));
}

function judgeCards(sight: Sight, wanted: readonly Card[]): Result<Pick<Entry, "type" | "cards">> {
  const cards = takeCards(sight.hand, wanted);
  if (!cards.ok) return cards;
  const counts = tally(cards.value);
  const play = classify(counts);
  if (!play) return forbid(say("not_a_combination", { ranks: spell(counts) }));
  const standing = toBeat(sight);
  if (sight.previous && standing && !beats(play, standing)) {
    const previous = sight.previous.ranks;
    const args = { ranks: spell(counts), previous, type: standing.type, length: previous.length };
    return forbid(say("does_not_beat", args));
  }
  return ok({ type: play.type, cards: cards.value });
}

/** The entry that a move by the view's seat adds to the history, or why the rules forbid it. */
export function judge(sight: Sight, move: Move): Result<Entry> {
  const { phase, turn, bid, previous } = sight;
  const seat = move.seat ?? sight.seat;
  if (phase === "over" || turn === null) return forbid(sayOfAnyGame("game_over"));
  if (seat !== turn) return forbid(say("not_your_turn", { seat, turn }));
  if (move.kind === (phase === "bidding" ? "play" : "bid")) return forbid(say("wrong_phase", { phase }));
  if (move.kind === "bid" && move.bid <= bid) return forbid(say("bid_too_low", { bid }));
  if (move.kind === "pass" && phase === "playing" && !previous) return forbid(say("must_lead"));
  const played = move.kind === "play" ? judgeCards(sight, move.cards) : ok({ type: null, cards: [] });
  return played.ok ? ok({ seat, move: formatMove(move), ...played.value }) : played;
}

/**
 * Judges one or more cards selected from the view's hand.
 *
 * @example
 * const verdict = judgeSelection(view, ["3S", "3H"]);
 * if (verdict.ok) verdict.value; // { seat: 0, move: "3H3S", type: "pair", cards: ["3H", "3S"] }
 */
export const judgeSelection = (view: Sight, cards: readonly Card[]): Result<Entry> =>
  judge(view, { kind: "play", cards: sortCards(cards) });

/** The cards that are neither in the view's hand nor played, in order. */
export function unseenCards({ hand, history }: Pick<View, "hand" | "history">): Card[] {
  const seen = new Set([...hand, ...history.flatMap(({ cards }) => cards)]);
  return DECK.filter((card) => !seen.has(card));
}
