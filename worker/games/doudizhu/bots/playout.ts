import { type Budget, type Choice, chargeFor, choicesOf, PASS } from "./choices.ts";
import { after, type GameState, goesOut, LANDLORD } from "./game-state.ts";
import { bestByPolicy, prunedChoices } from "./policy-network.ts";
import { chanceAfter } from "./value-network.ts";
import { POLICY_WEIGHTS, VALUE_WEIGHTS } from "./weights.ts";

/** A move that is being tried in one sample of the hidden cards after another. */
export interface Trial {
  readonly choice: Choice;
  /** The mover's chance of winning in each sample. */
  readonly chances: number[];
  /**
   * The mover's later choices, by what the others have played since. It cannot see the hidden cards, so all samples
   * share them.
   */
  readonly replies: Map<number, Choice>;
}

const STEPS_PER_SAMPLE = 3;
const STEPS_PER_EVALUATION = 3;
/** How many decisions a playout makes before the value network evaluates the state. */
const PLAYOUT_DEPTH = 6;
/** The value halfway there is less exact, but varies less with luck. It gets this share of the result. */
const HALFWAY_SHARE = 0.35;
/** With this few cards left in all, playouts go to the end, and samples are also solved exactly. */
const ENDGAME_CARDS = 10;

export const trialOf = (choice: Choice): Trial => ({ choice, chances: [], replies: new Map() });

const cardsIn = ({ mover, next, last }: GameState): number =>
  mover.split.hand.size + next.split.hand.size + last.split.hand.size;

/** A play as a number below `PLAY_CODES`, without its kickers. */
const codeOf = ({ kind, rank, run }: Choice): number => (kind << 8) | (rank << 4) | run;
const PLAY_CODES = 1 << 12;

function evaluate(state: GameState, choice: Choice, budget: Budget): number {
  if (!goesOut(choice)) budget.steps -= STEPS_PER_EVALUATION;
  return chanceAfter(VALUE_WEIGHTS, state, choice);
}

/** The landlord's chance after a move, when each player follows the policy network for `depth` decisions. */
function playout(start: GameState, { choice: first, replies }: Trial, depth: number, budget: Budget): number {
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

/**
 * The landlord's chance after each move. In an endgame it is the mean of minimax and the playout: minimax finds
 * forced wins, and the playout reflects that no player sees all cards.
 */
function chancesIn(state: GameState, trials: readonly Trial[], budget: Budget): number[] {
  const cards = cardsIn(state);
  const depth = cards <= ENDGAME_CARDS ? Infinity : PLAYOUT_DEPTH;
  const chances = trials.map((trial) => playout(state, trial, depth, budget));
  if (cards > ENDGAME_CARDS) return chances;
  const solved = trials.map(({ choice }) => landlordWins(after(state, choice), budget));
  return solved.includes(null) ? chances : chances.map((chance, index) => (chance + Number(solved[index])) / 2);
}

/** Plays each move out in one more sample, and adds the result to its `chances`. */
export function playOut(sample: GameState, trials: readonly Trial[], budget: Budget): void {
  budget.steps -= STEPS_PER_SAMPLE;
  for (const [index, chance] of chancesIn(sample, trials, budget).entries()) {
    trials[index].chances.push(sample.role === LANDLORD ? chance : 1 - chance);
  }
}
