import { DECK, RANKS, spell, tally } from "../../../cards/cards.ts";
import { isPass, parseCards } from "../../../cards/notation.ts";
import { ranksReader } from "../../../cards/written-ranks.ts";
import { excerpt } from "../../../kit/message.ts";
import { badMove, badParameter, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";

export const PASS = "pass";
const MOST_CARDS = 20;
const WHOLE_DECK = tally(DECK);

/** Bare ranks in ascending order, or null. Suits are read and dropped. */
export function ranksIn(text: string): string | null {
  const cards = parseCards(text.normalize("NFKC").toLowerCase().replace(/\s/g, ""));
  return cards && spell(tally(cards));
}

/** A move is its canonical form: `pass`, or bare ranks in ascending order. */
export function parseMove(text: string): Result<string, "bad_move"> {
  const move = isPass(text) ? PASS : ranksIn(text);
  return move ? ok(move) : badMove(message("unreadable_move", { move: excerpt(text) }));
}

/**
 * The player's ranks and the defender's, in canonical form.
 *
 * @example
 * parseHands("qqjj10105-22"); // ok(["5TTJJQQ", "22"])
 */
export function parseHands(text: string): Result<[string, string], "bad_parameter"> {
  const parts = text.split(/\p{Pd}/u).map((part) => part.trim());
  if (parts.length !== 2 || parts.includes("")) return badParameter("hands", message("not_two_hands"));
  const hands: string[] = [];
  const read = ranksReader(parts);
  for (const part of parts) {
    const result = read(part);
    if (!result.ok) return badParameter("hands", message("unreadable_hand", { hand: excerpt(part) }));
    const ranks = result.value;
    if (ranks.length > MOST_CARDS)
      return badParameter("hands", message("too_many_cards", { count: ranks.length, max: MOST_CARDS }));
    hands.push(ranks);
  }
  const counts = tally(hands.join(""));
  const rank = counts.findIndex((count, rank) => count > WHOLE_DECK[rank]);
  if (rank < 0) return ok([hands[0], hands[1]]);
  return badParameter(
    "hands",
    message("not_one_deck", { ranks: RANKS[rank], count: counts[rank], max: WHOLE_DECK[rank] }),
  );
}
