import { type Budget, chargeFor, choicesOf, PASS } from "./choices.ts";
import { after, type GameState, goesOut, LANDLORD } from "./game-state.ts";

/**
 * Minimax with perfect information: does the landlord win? Null if the budget runs out first. Exact while no hand is
 * larger than `SMALL_HAND`.
 */
export function landlordWins(state: GameState, budget: Budget): boolean | null {
  const choices = chargeFor(choicesOf(state.mover.split, state.previous), budget);
  const wanted = state.role === LANDLORD;
  if (choices.some(goesOut)) return wanted;
  if (budget.steps < 0) return null;
  // One winning move is enough, and it is most often one that leaves few plays.
  choices.sort((a, b) => a.rest.cost - b.rest.cost || Number(a.kind === PASS) - Number(b.kind === PASS));
  for (const choice of choices) {
    const result = landlordWins(after(state, choice), budget);
    if (result !== !wanted) return result;
  }
  return !wanted;
}
