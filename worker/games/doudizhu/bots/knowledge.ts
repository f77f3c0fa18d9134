import { RANKS, type Tally, tally } from "../../../cards/cards.ts";
import { type Combination, classify, TYPES } from "../../../cards/combinations.ts";
import { Random } from "../../../kit/random.ts";
import type { MoveRecord, View } from "../schemas.ts";
import { PASS, type Play } from "./choices.ts";
import { type Clues, cluesOf, type Turn } from "./clues.ts";
import { Hand } from "./hand.ts";

/** What a view tells about one of the other two seats. */
interface OtherSeat {
  readonly role: number;
  /** How many cards it holds. */
  readonly size: number;
  /** The kitty's cards that it still holds. */
  readonly known: Tally;
  /** The cards that it was dealt and has played. */
  readonly shown: Tally;
  readonly clues: Clues;
}

/** What a view tells, once the bidding is over, about the cards that it does not show. */
export interface Knowledge {
  /** The seat that moves next, then the one that moved last. */
  readonly others: readonly OtherSeat[];
  /** What the seat itself has passed on, which the others have seen. */
  readonly declined: number;
  /** The cards whose place is not known. */
  readonly pool: Tally;
  /** How many more bombs the deal must have had than the seat knows of. */
  readonly hiddenBombs: number;
}

export const playOf = (play: Combination | null): Play | null =>
  play && { kind: TYPES.indexOf(play.type), rank: play.rank, run: play.run };

/** The same view and purpose always give the same draws. Suits are left out, as they make no difference to the game. */
export function randomOf({ seat, hand, history }: View, ...purpose: string[]): Random {
  const moves = history.map(({ cards, move }) => cards.map(([rank]) => rank).join("") || move);
  return Random.from([seat, hand.map(([rank]) => rank).join(""), ...moves, ...purpose].join());
}

export const roleOf = ({ landlord }: View, seat: number): number => (seat + 3 - (landlord ?? 0)) % 3;

/** The cards of each rank that are not among these. */
export const allBut = (cards: Tally): Tally => cards.map((count, rank) => (rank < RANKS.length - 2 ? 4 : 1) - count);

const PASSED: Turn = { play: { kind: PASS, rank: 0, run: 0 }, cards: new Hand(0, 0, 0, 0) };

function turnOf({ type, cards }: MoveRecord): Turn {
  const counts = type && tally(cards);
  const play = counts && playOf(classify(counts));
  return counts && play ? { play, cards: Hand.of(counts) } : PASSED;
}

export function knowledgeOf(view: View): Knowledge {
  const { seat, hand, counts, history, landlord, minBombs } = view;
  const kitty = view.kitty ?? [];
  const played: string[][] = [[], [], []];
  for (const entry of history) played[entry.seat].push(...entry.cards);
  const dealt = (cards: string[]): Tally => tally(cards.filter((card) => !kitty.includes(card)));
  const firstLead = history.findIndex(({ type }) => type);
  const clues = cluesOf(firstLead < 0 ? [] : history.slice(firstLead).map(turnOf));
  const others = [(seat + 1) % 3, (seat + 2) % 3].map((other) => {
    const role = roleOf(view, other);
    const known = tally(other === landlord ? kitty.filter((card) => !played[other].includes(card)) : []);
    return { role, size: counts[other], known, shown: dealt(played[other]), clues: clues[role] };
  });
  const hands = [dealt([...hand, ...played[seat]]), others[0].shown, others[1].shown];
  const placed = tally(kitty).map((count, rank) => count + hands[0][rank] + hands[1][rank] + hands[2][rank]);
  const bombs = placed.filter((_, rank) => hands.some((cards) => cards[rank] === 4)).length;
  const { declined } = clues[roleOf(view, seat)];
  return { others, declined, pool: allBut(placed), hiddenBombs: Math.max(minBombs - bombs, 0) };
}
