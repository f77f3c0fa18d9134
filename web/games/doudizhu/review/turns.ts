import { type Card, sortCards, spell, tally } from "../../../../worker/cards/cards.ts";
import { playsFrom } from "../../../../worker/cards/plays.ts";
import { toBeat } from "../../../../worker/games/doudizhu/rules/judge.ts";
import { viewAfter } from "../../../../worker/games/doudizhu/rules/view-history.ts";
import type { MoveRecord, RatedHint, View } from "../../../../worker/games/doudizhu/schemas.ts";

/** A turn on which the player had a choice. */
export interface Turn {
  /** The view before the move. */
  readonly view: View;
  readonly hands: readonly Card[][];
  readonly entry: MoveRecord;
}

/** The move without suits, as a hint writes it. */
const bareMove = ({ type, cards, move }: MoveRecord): string => (type ? spell(tally(cards)) : move);

/** A move is a slip if it gives away this many points of chance. Smaller gaps are within the estimates' own error. */
const SLIP = 10;

export interface Verdict {
  /** The expert's own move; another that is about as good; one that is clearly worse; or another call. */
  readonly kind: "same" | "taste" | "slip" | "call";
  /** During the play: the chances after the player's move and after the expert's. */
  readonly own?: number;
  readonly best?: number;
}

/** The hint is one that was asked to compare the entry's move. */
export function verdictOn(entry: MoveRecord, { move, moves = [] }: RatedHint): Verdict {
  const [own, best] = [bareMove(entry), move].map((made) => moves.find((rated) => rated.move === made)?.chance);
  if (move === bareMove(entry)) return { kind: "same", own, best };
  if (own === undefined || best === undefined) return { kind: "call" };
  return { kind: best - own >= SLIP ? "slip" : "taste", own, best };
}

function hasChoice(view: View): boolean {
  if (view.phase !== "playing") return true;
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
