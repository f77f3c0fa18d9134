import { type Card, sortCards, spell, tally } from "../../../../worker/cards/cards.ts";
import { playsFrom } from "../../../../worker/cards/plays.ts";
import { toBeat } from "../../../../worker/games/doudizhu/rules/judge.ts";
import { viewAfter } from "../../../../worker/games/doudizhu/rules/view-history.ts";
import type { Entry, View } from "../../../../worker/games/doudizhu/schemas.ts";

/** A turn on which the player had a choice. */
export interface Turn {
  /** The view before the move. */
  readonly view: View;
  readonly hands: readonly Card[][];
  readonly entry: Entry;
}

/** The move without suits, as a hint writes it. */
export const bareMove = ({ type, cards, move }: Entry): string => (type ? spell(tally(cards)) : move);

function hasChoice(view: View): boolean {
  if (view.phase === "bidding") return true;
  return playsFrom(tally(view.hand), toBeat(view)).length + Number(view.previous !== null) > 1;
}

/** The player's turns in a finished game, with all three hands as they were. */
export function turnsOf(end: View): Turn[] {
  return end.history.flatMap((entry, index) => {
    const view = viewAfter(end, index);
    if (entry.seat !== end.seat || !hasChoice(view)) return [];
    const hands = (end.hands ?? []).map((left, seat) => {
      const later = end.history.slice(index).flatMap((other) => (other.seat === seat ? other.cards : []));
      return sortCards([...left, ...later]).filter((card) => view.kitty || !end.kitty?.includes(card));
    });
    return { view, hands, entry };
  });
}
