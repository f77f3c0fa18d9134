import { type Choice, choicesOf, isBombOrRocket } from "./choices.ts";
import type { GameState } from "./game-state.ts";
import { playOut, type Trial, trialOf } from "./playout.ts";
import { prunedChoices, scoreChoices } from "./policy-network.ts";
import { riskOf } from "./risk.ts";
import { POLICY_WEIGHTS } from "./weights.ts";

/** A move to compare. */
interface Candidate extends Trial {
  /** How far its logit is below the best one. */
  readonly policyGap: number;
  readonly risk: number;
}

/** The steps for one search. Two searches must fit in a request, one for each bot. */
const STEPS = 1500;
const MAX_SAMPLES = 24;
const MAX_CANDIDATES = 4;
const MAX_POLICY_GAP = 12;
/** The chance of winning that a move must gain in the playouts to make up for a `policyGap` of 1. */
const POLICY_GAP_COST = 0.002;
/** The policy also counts as one sample, in which a `policyGap` of 1 loses this much. */
const POLICY_SAMPLE = 0.035;
/** A few samples that agree prove little, so each comparison starts with this much squared difference. */
const PRIOR_SQUARES = 0.02;
/** Every candidate gets this many samples. */
const MIN_SAMPLES = 4;
/** A candidate is out of the race once it is this many standard errors behind. */
const RACE_ERRORS = 1.3;
/** No samples are spent on a gain smaller than this. */
const NEGLIGIBLE = 0.02;
/** At 1 the expert would play for points alone, and at 0 for the win alone. */
const STAKE_WEIGHT = 0.15;
/** The policy network's best few moves, the safest one, and one that spends no bomb. */
function candidatesIn(state: GameState): Candidate[] {
  const usual = prunedChoices(state);
  const leastRisk = Math.min(...usual.map((choice) => riskOf(state, choice)));
  // Pruning keeps a straight whole, even when its lowest card would let a partner out.
  const safer = leastRisk > 0 ? choicesOf(state.mover.split, state.previous) : [];
  const choices = [...usual, ...safer.filter((choice) => riskOf(state, choice) < leastRisk)];
  const scores = scoreChoices(POLICY_WEIGHTS, state, choices);
  const top = Math.max(...scores);
  const all = choices
    .map((choice, index) => ({ ...trialOf(choice), policyGap: top - scores[index], risk: riskOf(state, choice) }))
    .sort((a, b) => a.policyGap - b.policyGap);
  const liked = all.filter(({ policyGap }) => policyGap <= MAX_POLICY_GAP).slice(0, MAX_CANDIDATES);
  const safest = all.reduce((best, other) => (other.risk < best.risk ? other : best));
  const noBomb = all.find(({ choice }) => !isBombOrRocket(choice)) ?? safest;
  return [...new Set([...liked, safest, noBomb])];
}

/** The mean chance of winning, less a price for a bomb that is likely to double a loss. */
function meanOf({ choice, chances }: Candidate): number {
  const chance = chances.reduce((sum, won) => sum + won) / chances.length;
  return isBombOrRocket(choice) ? chance - STAKE_WEIGHT * Math.max(1 - 2 * chance, 0) : chance;
}

/** The standard error of the difference between two candidates. It is small, because they met the same samples. */
function standardError(one: Candidate, other: Candidate): number {
  const samples = one.chances.length;
  let sum = 0;
  let squares = PRIOR_SQUARES;
  for (let sample = 0; sample < samples; sample++) {
    const difference = one.chances[sample] - other.chances[sample];
    sum += difference;
    squares += difference * difference;
  }
  return Math.sqrt(squares - (sum * sum) / samples) / samples;
}

const worthOf = (candidate: Candidate): number =>
  meanOf(candidate) - (POLICY_GAP_COST + POLICY_SAMPLE / candidate.chances.length) * candidate.policyGap;

const bestOf = (candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((best, other) => (worthOf(other) > worthOf(best) ? other : best));

/** Racing: drops the candidates that are clearly behind, so that the close ones get more samples. */
function stillRacing(candidates: readonly Candidate[]): Candidate[] {
  const best = bestOf(candidates);
  const isClose = (other: Candidate): boolean =>
    worthOf(best) - worthOf(other) + NEGLIGIBLE < RACE_ERRORS * standardError(best, other);
  return candidates.filter((other) => other === best || other.risk < best.risk || isClose(other));
}

/**
 * Determinized Monte Carlo search, also called perfect-information Monte Carlo (PIMC). It samples the hidden cards,
 * plays the candidates out in each sample, and takes the one that wins most, or a safer one that ties with it.
 */
export function search(first: GameState, sampleState: () => GameState): Choice {
  let candidates = candidatesIn(first);
  const budget = { steps: STEPS };
  let samples = 0;
  while (candidates.length > 1 && budget.steps > 0 && samples < MAX_SAMPLES) {
    playOut(sampleState(), candidates, budget);
    if (++samples >= MIN_SAMPLES) candidates = stillRacing(candidates);
  }
  if (candidates.length === 1) return candidates[0].choice;
  const best = bestOf(candidates);
  // There is no margin: in games among experts, a safer move that is behind at all loses more often than it wins.
  const tied = candidates.filter((other) => meanOf(other) >= meanOf(best));
  return tied.reduce((safest, other) => (other.risk < safest.risk ? other : safest), best).choice;
}
