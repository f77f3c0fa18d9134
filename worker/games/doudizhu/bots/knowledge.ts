import { RANKS, type Tally, tally } from "../../../cards/cards.ts";
import { type Combination, classify, TYPES } from "../../../cards/combinations.ts";
import { Random } from "../../../kit/random.ts";
import { unseenCards } from "../rules/judge.ts";
import type { View } from "../schemas.ts";
import type { Play } from "./choices.ts";
import { declining } from "./game-state.ts";

/** What a view tells about one of the other two seats. */
interface OtherSeat {
  /** The kitty's cards that it still holds. */
  readonly known: Tally;
  /** How many cards it holds beside those. */
  readonly hidden: number;
  /** The cards that it was dealt and has played. */
  readonly shown: Tally;
  readonly declined: number;
}

/** What a view tells about the cards that it does not show. */
export interface Knowledge {
  /** The seat that moves next, then the one that moved last. */
  readonly others: readonly OtherSeat[];
  /** The cards whose place is not known. During the bidding, three of them are the kitty. */
  readonly pool: Tally;
  /** How many more bombs the deal must have had than the seat knows of. */
  readonly hiddenBombs: number;
}

export const playOf = (play: Combination | null): Play | null =>
  play && { kind: TYPES.indexOf(play.type), rank: play.rank, run: play.run };

/** The same view always gives the same draws. Suits are left out, as they make no difference to the game. */
export function randomOf({ seat, hand, history }: View): Random {
  const moves = history.map(({ cards, move }) => cards.map(([rank]) => rank).join("") || move);
  return Random.from([seat, hand.map(([rank]) => rank).join(""), ...moves].join());
}

function declinedBy({ history, landlord }: View, other: number): number {
  let declined = 0;
  let standing = history[0];
  for (const entry of history) {
    if (entry.type) standing = entry;
    else if (entry.seat === other && (standing.seat === landlord) !== (other === landlord)) {
      const play = standing.type && playOf(classify(tally(standing.cards)));
      if (play) declined |= declining(play);
    }
  }
  return declined;
}

export function knowledgeOf(view: View): Knowledge {
  const { seat, hand, counts, history, landlord, minBombs } = view;
  const kitty = view.kitty ?? [];
  const playedBy = (player: number): string[] => history.flatMap((entry) => (entry.seat === player ? entry.cards : []));
  const dealt = (cards: string[]): Tally => tally(cards.filter((card) => !kitty.includes(card)));
  const unseen = unseenCards(view);
  const others = [(seat + 1) % 3, (seat + 2) % 3].map((other) => {
    const known = other === landlord ? kitty.filter((card) => unseen.includes(card)) : [];
    const shown = dealt(playedBy(other));
    return { known: tally(known), hidden: counts[other] - known.length, shown, declined: declinedBy(view, other) };
  });
  const hands = [dealt([...hand, ...playedBy(seat)]), ...others.map(({ shown }) => shown)];
  const bombs = [...RANKS].filter((_, rank) => hands.some((cards) => cards[rank] === 4)).length;
  return { others, pool: dealt(unseen), hiddenBombs: Math.max(minBombs - bombs, 0) };
}
