import { type Choice, isBombOrRocket, PASS, SOLO } from "./choices.ts";
import { FIRST_PEASANT, type GameState, opponentsLeast } from "./game-state.ts";
import { above, sizeOf } from "./hand.ts";
import { unseenIn } from "./policy-network.ts";

/**
 * When another player has one card left: the number of ranks for that card with which this move lets an opponent go
 * out, or stops a partner who is next. Samples can miss such a card, or lose with every move, so the search breaks its
 * ties by this count. A bomb is never the safe move.
 */
export function riskOf(state: GameState, choice: Choice): number {
  const { role, next, previous, passed } = state;
  const feeds = role === FIRST_PEASANT && next.split.hand.size === 1;
  if (!feeds && opponentsLeast(state) > 1) return 0;
  const ranks = unseenIn(state).ones;
  if (isBombOrRocket(choice)) return sizeOf(ranks) + 1;
  // A second pass gives the lead to the next player, who is an opponent of all but the first peasant.
  if (choice.kind === PASS && passed) return role === FIRST_PEASANT ? 0 : sizeOf(ranks);
  const standing = choice.kind === PASS && previous ? previous : choice;
  const waysOut = standing.kind === SOLO ? sizeOf(above(ranks, standing.rank)) : 0;
  return feeds ? sizeOf(ranks) - waysOut : waysOut;
}
