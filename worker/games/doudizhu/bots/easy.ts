import { ACE, tally } from "../../../cards/cards.ts";
import { type Call, legalCalls } from "../rules/auction.ts";
import { type Move, saying } from "../rules/notation.ts";
import type { View } from "../schemas.ts";
import { type Choice, choicesOf, isBombOrRocket, lengthOf, PASS } from "./choices.ts";
import { determinizer, moveOf } from "./determinize.ts";
import { followsPartner, type GameState, goesOut, opponentsLeast } from "./game-state.ts";
import { Hand, sizeOf } from "./hand.ts";

/** The points that each call needs. An average hand has 6. */
const POINTS_TO_SAY: Record<Call, number> = { bid1: 5, bid2: 9, bid3: 12, call: 6, rob: 9, double: 10 };
const BOMB_POINTS = 4;

/** A rule of thumb for bidding: 1 for an ace, 2 for a 2, 3 and 4 for the jokers, 4 for a bomb beyond a fair share. */
export function pointsOf(hand: Hand, minBombs: number): number {
  let points = BOMB_POINTS * (sizeOf(hand.fours) - minBombs / 3);
  for (let step = 0; step < 4; step++) points += (step + 1) * hand.count(ACE + step);
  return points;
}

/** After two passes a third would throw the deal in, so a bot then calls, or bids at least 1. */
export const speaksLast = ({ bid, history }: View): boolean => bid === 0 && history.length === 2;

/** The highest call that its points allow. */
function easyCall(view: View): Move {
  const points = pointsOf(Hand.of(tally(view.hand)), view.minBombs);
  const calls = legalCalls(view);
  const allowed = calls.findLast((call) => call !== "pass" && points >= POINTS_TO_SAY[call]);
  return saying(allowed ?? calls[Number(speaksLast(view))]);
}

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

/** Bids, robs and doubles on its high cards and bombs, and plays its hand in the fewest plays. */
export function easyMove(view: View): Move {
  if (view.phase !== "playing") return easyCall(view);
  const state = determinizer(view)();
  return moveOf(view, greedyChoice(state, choicesOf(state.mover.split, state.previous)));
}
