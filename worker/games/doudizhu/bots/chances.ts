// The chances of winning that advice and the review show. They come from new samples, because the samples in which a
// move came out best overrate it.

import { tally } from "../../../cards/cards.ts";
import { classify } from "../../../cards/combinations.ts";
import { Random } from "../../../kit/random.ts";
import { formatMove } from "../rules/notation.ts";
import type { RatedMove, View } from "../schemas.ts";
import { type Choice, isBombOrRocket, PASS, type Play, passWith } from "./choices.ts";
import { determinizer, ranksOf } from "./determinize.ts";
import type { Decision } from "./expert.ts";
import { type GameState, goesOut, opening } from "./game-state.ts";
import { Hand } from "./hand.ts";
import { playOf, randomOf } from "./knowledge.ts";
import { asPercent } from "./network.ts";
import { playOut, trialOf } from "./playout.ts";
import { prunedChoices, scoreChoices } from "./policy-network.ts";
import { sampleDeal } from "./sample-deal.ts";
import { splitOf } from "./split.ts";
import { landlordsChance } from "./value-network.ts";
import { POLICY_WEIGHTS, VALUE_WEIGHTS } from "./weights.ts";

/** How many moves are rated, beside one that is asked for. */
const MOVES = 4;
/** The steps for all playouts. They and one search must fit in a request's 10 ms. */
const STEPS = 2000;
const MAX_SAMPLES = 64;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Playouts overrate the mover, so its odds are multiplied by this. Fitted to games among experts;
 * bench/doudizhu/chances.ts checks it on other deals.
 */
const ODDS_CORRECTION = 0.75;

const calibrated = (chance: number): number => (ODDS_CORRECTION * chance) / (ODDS_CORRECTION * chance + 1 - chance);

/** `move` is "pass", or bare ranks. */
function choiceOf({ hand }: View, { mover }: GameState, move: string): Choice {
  if (move === "pass") return passWith(mover.split);
  const played = tally(move);
  const rest = Hand.of(tally(hand).map((count, rank) => count - played[rank]));
  return { ...(playOf(classify(played)) as Play), rest: splitOf(rest) };
}

/** The moves that the policy network likes, best first. */
function likedMoves(view: View, state: GameState): string[] {
  const choices = prunedChoices(state);
  const scores = scoreChoices(POLICY_WEIGHTS, state, choices);
  const order = [...choices.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, MOVES);
  return order.map((at) => (choices[at].kind === PASS ? "pass" : ranksOf(view, choices[at])));
}

/** The mover's chance after each choice: the mean of its playouts, in the same samples for all. */
function chancesAfter(choices: readonly Choice[], sampleState: () => GameState): number[] {
  const trials = choices.map(trialOf);
  const budget = { steps: STEPS };
  for (let samples = 0; samples < MAX_SAMPLES && budget.steps > 0; samples++) playOut(sampleState(), trials, budget);
  return trials.map(({ chances }) => calibrated(mean(chances)));
}

/**
 * The expert's move, then the next best few and `compare`, each with the chance in percent that the mover's side
 * wins after it. `compare` is a legal move, as "pass" or bare ranks.
 */
export function rateMoves(view: View, { move, reason }: Decision, compare?: string): RatedMove[] {
  const best = formatMove(move);
  const sampleState = determinizer(view, randomOf(view, "chances"));
  const state = sampleState();
  const moves = [...new Set([...[...new Set([best, ...likedMoves(view, state)])].slice(0, MOVES), compare ?? best])];
  const choices = moves.map((move) => choiceOf(view, state, move));
  const chances = chancesAfter(choices, sampleState).map(asPercent);
  const top = reason.code === "sure_win" || reason.code === "goes_out" ? 100 : chances[0];
  // The search has already found the others no better, except for a bomb, which it may have kept so as not to double a
  // loss.
  const others = moves.slice(1).map((move, at) => {
    const [choice, chance] = [choices[at + 1], chances[at + 1]];
    return { move, chance: goesOut(choice) ? 100 : isBombOrRocket(choice) ? chance : Math.min(chance, top) };
  });
  return [{ move: best, chance: top }, ...others.sort((a, b) => b.chance - a.chance)];
}

const DEALS = 256;

/** The chance, in percent, that 17 cards win as landlord after a fair shuffle. The kitty may be "", for unknown. */
export function chanceAsLandlord(hand: string, kitty: string): number {
  const [own, random] = [tally(hand), Random.from(hand)];
  const chances = Array.from({ length: DEALS }, () => {
    const [next, last, taken] = sampleDeal(own, 0, random, kitty ? tally(kitty) : undefined);
    return landlordsChance(VALUE_WEIGHTS, opening([Hand.of(own).plus(taken), next, last].map(splitOf), 0));
  });
  return asPercent(mean(chances));
}
