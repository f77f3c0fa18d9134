import { ACE, tally } from "../../../cards/cards.ts";
import type { Move } from "../rules/notation.ts";
import type { View } from "../schemas.ts";
import { type Choice, choicesOf, isBombOrRocket, lengthOf, PASS } from "./choices.ts";
import { determinizer, moveOf } from "./determinize.ts";
import { followsPartner, type GameState, goesOut, opponentsLeast } from "./game-state.ts";
import { Hand, sizeOf } from "./hand.ts";

/** What it takes to bid 1, 2 and 3. An average hand has 6. */
const POINTS_TO_BID = [5, 9, 12];
const BOMB_POINTS = 4;

/** A rule of thumb for bidding: 1 for an ace, 2 for a 2, 3 and 4 for the jokers, 4 for a bomb beyond a fair share. */
export function pointsOf(hand: Hand, minBombs: number): number {
  let points = BOMB_POINTS * (sizeOf(hand.fours) - minBombs / 3);
  for (let step = 0; step < 4; step++) points += (step + 1) * hand.count(ACE + step);
  return points;
}

/** After two passes a third would throw the deal in, so a bot then bids at least 1. */
export const speaksLast = ({ bid, history }: View): boolean => bid === 0 && history.length === 2;

/** An opponent with this few cards has to be stopped at any price. */
const DANGER = 4;

/** Lower is better: few plays left, then low cards, then many of them. */
const costOf = (choice: Choice): number => 512 * choice.rest.plays + 32 * choice.rank - lengthOf(choice);

const cheapest = (choices: readonly Choice[]): Choice | undefined =>
  choices.toSorted((a, b) => costOf(a) - costOf(b))[0];

/**
 * The easy bot's greedy rule. It takes the lowest play of its split, does not beat its partner, and keeps its bombs until
 * somebody is nearly out. It does not track the cards played.
 */
function greedyChoice(state: GameState, choices: readonly Choice[]): Choice {
  const { plays: planned, loose } = state.mover.split;
  const plays = choices.filter(({ kind }) => kind !== PASS);
  const keepsBombs = ({ rest: { hand } }: Choice): boolean =>
    (hand.fours & loose.fours) === loose.fours && hand.hasRocket === loose.hasRocket;
  const last = plays.find(goesOut);
  if (last || followsPartner(state)) return last ?? choices[0];
  const [plain, bomb] = [cheapest(plays.filter(keepsBombs)), cheapest(plays.filter(isBombOrRocket))];
  if (!state.previous) return plain ?? bomb ?? choices[0];
  if (opponentsLeast(state) <= DANGER || planned <= 1) return plain ?? bomb ?? choices[0];
  return plain && plain.rest.plays <= planned ? plain : choices[0];
}

/** Bids on its high cards and bombs, and plays its hand in the fewest plays. */
export function easyMove(view: View): Move {
  if (view.phase === "bidding") {
    const points = pointsOf(Hand.of(tally(view.hand)), view.minBombs);
    const bid = Math.max(POINTS_TO_BID.filter((needed) => points >= needed).length, Number(speaksLast(view)));
    return bid > view.bid ? { kind: "bid", bid } : { kind: "pass" };
  }
  const state = determinizer(view)();
  return moveOf(view, greedyChoice(state, choicesOf(state.mover.split, state.previous)));
}
