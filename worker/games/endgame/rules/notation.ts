import { DECK, RANKS, spell, tally } from "../../../cards/cards.ts";
import { classify } from "../../../cards/combinations.ts";
import { isPass, parseCards } from "../../../cards/notation.ts";
import { ranksReader, withUsualLetters } from "../../../cards/written-ranks.ts";
import { excerpt } from "../../../kit/message.ts";
import { badMove, badParameter, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";

export const PASS = "pass";
const MOST_CARDS = 20;
const WHOLE_DECK = tally(DECK);

/**
 * Gives the canonical form: `pass`, or bare ranks in ascending order. Suits are read and dropped. That is frozen, so a
 * `D` in a move is always diamonds.
 */
export function parseMove(text: string): Result<string, "bad_move"> {
  if (isPass(text)) return ok(PASS);
  const cards = parseCards(withUsualLetters(text));
  return cards ? ok(spell(tally(cards))) : badMove(message("unreadable_move", { move: excerpt(text) }));
}

/** A custom endgame, in canonical form. */
export type CustomEndgame = { hands: string; previous?: string };

/** A custom endgame as it was typed: each side's cards, and what the defender has just played. */
export type TypedEndgame = { player: string; defender: string; previous?: string };

export const splitHands = (text: string): string[] => text.split(/\p{Pd}/u).map((part) => part.trim());

/** Refuses the parameter if a deck does not hold all these ranks. */
function checkDeck(parameter: string, ranks: string): Result<null, "bad_parameter"> {
  const counts = tally(ranks);
  const rank = counts.findIndex((count, rank) => count > WHOLE_DECK[rank]);
  if (rank < 0) return ok(null);
  const args = { ranks: RANKS[rank], count: counts[rank], max: WHOLE_DECK[rank] };
  return badParameter(parameter, message("not_one_deck", args));
}

/** A refusal that is about one hand names it in `args.side`. */
export function readCustom(written: TypedEndgame): Result<CustomEndgame, "bad_parameter"> {
  const read = ranksReader([written.player, written.defender, written.previous ?? ""]);
  const sides: string[] = [];
  for (const side of ["player", "defender"] as const) {
    const ranks = read(written[side]);
    if (!ranks.ok) return badParameter("hands", message("unreadable_hand", { hand: excerpt(written[side]), side }));
    const count = ranks.value.length;
    if (count > MOST_CARDS) return badParameter("hands", message("too_many_cards", { count, max: MOST_CARDS, side }));
    sides.push(ranks.value);
  }
  const [hands, held] = [sides.join("-"), checkDeck("hands", sides.join(""))];
  if (!held.ok) return held;
  if (written.previous === undefined) return ok({ hands });

  const previous = read(written.previous);
  if (!previous.ok) return badParameter("previous", previous);
  const all = checkDeck("previous", sides.join("") + previous.value);
  if (!all.ok) return all;
  if (classify(tally(previous.value))) return ok({ hands, previous: previous.value });
  return badParameter("previous", message("not_a_combination", { ranks: previous.value }));
}

/**
 * @example
 * parseCustom("qqjj10105-22", "对3"); // ok({ hands: "5TTJJQQ-22", previous: "33" })
 */
export function parseCustom(hands: string, previous?: string): Result<CustomEndgame, "bad_parameter"> {
  const parts = splitHands(hands);
  if (parts.length !== 2 || parts.includes("")) return badParameter("hands", message("not_two_hands"));
  return readCustom({ player: parts[0], defender: parts[1], previous });
}
