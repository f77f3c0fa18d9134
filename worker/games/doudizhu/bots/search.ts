import type { Choice } from "./choices.ts";
import { type Budget, chargeFor } from "./choices.ts";
import { landlordWins } from "./endgame.ts";
import { after, type GameState, goesOut, LANDLORD } from "./game-state.ts";
import { bestByPolicy, prunedChoices, scoreChoices } from "./policy-network.ts";
import { landlordsChance } from "./value-network.ts";
import { POLICY_WEIGHTS, VALUE_WEIGHTS } from "./weights.ts";

/**
 * A move to compare. `policyGap` is how far its logit is below the best one, and `won` sums its chances over samples.
 */
interface Candidate {
  readonly choice: Choice;
  readonly policyGap: number;
  won: number;
}

/** One request may hold two searches. */
const STEPS = 1100;
const STEPS_PER_SAMPLE = 5;
const STEPS_PER_EVALUATION = 4;
const MAX_SAMPLES = 100;
const MAX_CANDIDATES = 4;
const MAX_POLICY_GAP = 8;
/** The chance of winning that a move must gain in the playouts to make up for a `policyGap` of 1. */
const POLICY_GAP_COST = 0.01;
/** How many decisions a playout makes before the value network evaluates the state. */
const PLAYOUT_DEPTH = 3;
/** With this few cards left in all, playouts go to the end; with `ENDGAME_CARDS`, samples are also solved exactly. */
const LATE_CARDS = 20;
const ENDGAME_CARDS = 10;

const cardsIn = ({ mover, next, last }: GameState): number =>
  mover.split.hand.size + next.split.hand.size + last.split.hand.size;

/** The landlord's chance, when each player follows the policy network for `depth` decisions. */
function playout(start: GameState, depth: number, budget: Budget): number {
  for (let state = start, left = depth; ; ) {
    const choices = chargeFor(prunedChoices(state), budget);
    if (choices.length > 1 && left-- === 0) {
      budget.steps -= STEPS_PER_EVALUATION;
      return landlordsChance(VALUE_WEIGHTS, state);
    }
    const choice = bestByPolicy(POLICY_WEIGHTS, state, choices);
    if (goesOut(choice)) return Number(state.role === LANDLORD);
    state = after(state, choice);
  }
}

/**
 * The landlord's chance after each choice. In an endgame it is the mean of minimax and the playout: minimax finds
 * forced wins, and the playout reflects that no player sees all cards.
 */
function chancesIn(state: GameState, choices: readonly Choice[], budget: Budget): number[] {
  const cards = cardsIn(state);
  const samples = choices.map((choice) => after(state, choice));
  const chances = samples.map((next) => playout(next, cards <= LATE_CARDS ? Infinity : PLAYOUT_DEPTH, budget));
  if (cards > ENDGAME_CARDS) return chances;
  const solved = samples.map((next) => landlordWins(next, budget));
  return solved.includes(null) ? chances : chances.map((chance, index) => (chance + Number(solved[index])) / 2);
}

function candidatesIn(state: GameState): Candidate[] {
  const choices = prunedChoices(state);
  const scores = scoreChoices(POLICY_WEIGHTS, state, choices);
  const top = Math.max(...scores);
  return choices
    .map((choice, index) => ({ choice, policyGap: top - scores[index], won: 0 }))
    .filter(({ policyGap }) => policyGap <= MAX_POLICY_GAP)
    .sort((a, b) => a.policyGap - b.policyGap)
    .slice(0, MAX_CANDIDATES);
}

/**
 * Determinized Monte Carlo search, also called perfect-information Monte Carlo (PIMC). It samples the hidden cards,
 * plays the policy network's best few moves out in each sample, and takes the move that wins most.
 */
export function search(first: GameState, sampleState: () => GameState): Choice {
  const candidates = candidatesIn(first);
  const choices = candidates.map(({ choice }) => choice);
  const budget = { steps: STEPS };
  let samples = 0;
  for (; choices.length > 1 && budget.steps > 0 && samples < MAX_SAMPLES; samples++) {
    budget.steps -= STEPS_PER_SAMPLE;
    for (const [index, chance] of chancesIn(sampleState(), choices, budget).entries()) {
      candidates[index].won += first.role === LANDLORD ? chance : 1 - chance;
    }
  }
  const worth = ({ won, policyGap }: Candidate): number => won - POLICY_GAP_COST * samples * policyGap;
  return candidates.reduce((best, other) => (worth(other) > worth(best) ? other : best)).choice;
}
