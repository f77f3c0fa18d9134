import { type Budget, type Choice, chargeFor, choicesOf, isBombOrRocket } from "./choices.ts";
import { landlordWins } from "./endgame.ts";
import { after, type GameState, goesOut, LANDLORD } from "./game-state.ts";
import { bestByPolicy, prunedChoices, scoreChoices } from "./policy-network.ts";
import { riskOf } from "./risk.ts";
import { chanceAfter } from "./value-network.ts";
import { POLICY_WEIGHTS, VALUE_WEIGHTS } from "./weights.ts";

/** A move to compare. */
interface Candidate {
  readonly choice: Choice;
  /** How far its logit is below the best one. */
  readonly policyGap: number;
  readonly risk: number;
  /** The mover's chance of winning in each sample. */
  readonly chances: number[];
  /** The mover's later choices, by what the others have played since. It sees no sample, so all samples share them. */
  readonly replies: Map<number, Choice>;
}

/** One request may hold two searches. */
const STEPS = 1500;
const STEPS_PER_SAMPLE = 3;
const STEPS_PER_EVALUATION = 3;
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
/** A safer move ties with the best unless it is this many standard errors behind: playouts make mistakes too. */
const TIE_ERRORS = 2.7;
/** At 1 the expert would play for points alone, and at 0 for the win alone. */
const STAKE_WEIGHT = 0.15;
/** How many decisions a playout makes before the value network evaluates the state. */
const PLAYOUT_DEPTH = 6;
/** The value halfway there is less exact, but varies less with luck. It gets this share of the result. */
const HALFWAY_SHARE = 0.35;
/** With this few cards left in all, playouts go to the end, and samples are also solved exactly. */
const ENDGAME_CARDS = 10;

const cardsIn = ({ mover, next, last }: GameState): number =>
  mover.split.hand.size + next.split.hand.size + last.split.hand.size;

/** A play as a number below `PLAY_CODES`, without its kickers. */
const codeOf = ({ kind, rank, run }: Choice): number => (kind << 8) | (rank << 4) | run;
const PLAY_CODES = 1 << 12;

function evaluate(state: GameState, choice: Choice, budget: Budget): number {
  if (!goesOut(choice)) budget.steps -= STEPS_PER_EVALUATION;
  return chanceAfter(VALUE_WEIGHTS, state, choice);
}

/** The landlord's chance after a candidate, when each player follows the policy network for `depth` decisions. */
function playout(start: GameState, { choice: first, replies }: Candidate, depth: number, budget: Budget): number {
  let [state, choice] = [start, first];
  // The other players' plays so far, as the digits of a number.
  let line = 1;
  let halfway: number | undefined;
  for (let left = depth; left > 0 && !goesOut(choice); ) {
    if (left === PLAYOUT_DEPTH / 2) halfway ??= evaluate(state, choice, budget);
    state = after(state, choice);
    const isOwn = state.role === start.role;
    const reply = isOwn ? replies.get(line) : undefined;
    const choices = reply ? [reply] : chargeFor(prunedChoices(state), budget);
    choice = bestByPolicy(POLICY_WEIGHTS, state, choices);
    if (reply || choices.length > 1) left--;
    if (!isOwn) line = line * PLAY_CODES + codeOf(choice);
    else if (choices.length > 1 && Number.isSafeInteger(line)) replies.set(line, choice);
  }
  const end = evaluate(state, choice, budget);
  return end + HALFWAY_SHARE * ((halfway ?? end) - end);
}

/**
 * The landlord's chance after each candidate. In an endgame it is the mean of minimax and the playout: minimax finds
 * forced wins, and the playout reflects that no player sees all cards.
 */
function chancesIn(state: GameState, candidates: readonly Candidate[], budget: Budget): number[] {
  const cards = cardsIn(state);
  const depth = cards <= ENDGAME_CARDS ? Infinity : PLAYOUT_DEPTH;
  const chances = candidates.map((candidate) => playout(state, candidate, depth, budget));
  if (cards > ENDGAME_CARDS) return chances;
  const solved = candidates.map(({ choice }) => landlordWins(after(state, choice), budget));
  return solved.includes(null) ? chances : chances.map((chance, index) => (chance + Number(solved[index])) / 2);
}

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
    .map((choice, index) => ({
      choice,
      policyGap: top - scores[index],
      risk: riskOf(state, choice),
      chances: [],
      replies: new Map(),
    }))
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
    budget.steps -= STEPS_PER_SAMPLE;
    for (const [index, chance] of chancesIn(sampleState(), candidates, budget).entries()) {
      candidates[index].chances.push(first.role === LANDLORD ? chance : 1 - chance);
    }
    if (++samples >= MIN_SAMPLES) candidates = stillRacing(candidates);
  }
  if (candidates.length === 1) return candidates[0].choice;
  const best = bestOf(candidates);
  const tied = candidates.filter((other) => meanOf(best) - meanOf(other) <= TIE_ERRORS * standardError(best, other));
  return tied.reduce((safest, other) => (other.risk < safest.risk ? other : safest), best).choice;
}
