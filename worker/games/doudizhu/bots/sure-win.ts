import {
  BOMB,
  type Choice,
  chargeFor,
  choicesOf,
  isBombOrRocket,
  mayBeTopped,
  PASS,
  type Play,
  ROCKET,
} from "./choices.ts";
import { type GameState, goesOut, opponentsMost } from "./game-state.ts";
import type { Hand } from "./hand.ts";
import { unseenIn } from "./policy-network.ts";
import type { Split } from "./split.ts";

/** The search gives up after this many steps, and may then miss a sure win. */
const STEPS = 400;

/** Could no player who holds `count` of the unseen cards answer this play? */
function isUnbeatable(play: Play, unseen: Hand, count: number): boolean {
  if (play.kind === ROCKET) return true;
  if (unseen.hasRocket && count >= 2) return false;
  return !mayBeTopped(play, unseen, count) && (play.kind === BOMB || unseen.fours === 0 || count < 4);
}

/**
 * The first move of a run of plays that empties the hand and that no opponent can interrupt, however the unseen cards
 * lie. Bombs are tried first, since each doubles what is won.
 */
export function sureWin(state: GameState): Choice | undefined {
  const unseen = unseenIn(state);
  const mostCards = opponentsMost(state);
  const budget = { steps: STEPS };
  const firstOfRun = (split: Split, previous: Play | null): Choice | undefined => {
    if (budget.steps <= 0) return undefined;
    const choices = chargeFor(choicesOf(split, previous), budget);
    const safe = choices.filter(
      (play) => goesOut(play) || (play.kind !== PASS && isUnbeatable(play, unseen, mostCards)),
    );
    safe.sort((a, b) => Number(isBombOrRocket(b)) - Number(isBombOrRocket(a)) || a.rest.cost - b.rest.cost);
    return safe.find((play) => goesOut(play) || firstOfRun(play.rest, null));
  };
  return firstOfRun(state.mover.split, state.previous);
}
