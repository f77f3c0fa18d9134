import { type Choice, choicesOf, isBombOrRocket, KINDS, lengthOf, mayBeTopped, PAIR, PASS, SOLO } from "./choices.ts";
import { type GameState, goesOut, opponentsLeast, opponentsMost, PAIRS_DECLINED, type Player } from "./game-state.ts";
import { type Hand, highestOf, lowestOf, sizeOf } from "./hand.ts";
import { addHand, HAND_LAYOUT, HEIGHTS, heightOf } from "./hand-features.ts";
import { accumulate, type Dimensions, emptySums, Features, Layout, type Network, NO_BASE, output } from "./network.ts";

// The policy network scores a move from what its player can know. Of the other two hands it reads only their sizes and
// their sum, the unseen cards. Leading and following each have their own copy of these rows.
const COUNTS = 12;
const layout = new Layout();
const STANCE = layout.group("stance", 6);
const NEXT_COUNT = layout.group("next_count", 3 * COUNTS);
const LAST_COUNT = layout.group("last_count", 3 * COUNTS);
const THREAT = layout.group("threat", 4 * 2 * 4);
const DECLINED = layout.group("declined", 3 * 2 * 2 * 4);
const TO_BEAT = layout.group("to_beat", 4 * HEIGHTS);
const KIND = layout.group("kind", PASS + 1);
const HEIGHT = layout.group("height", 4 * HEIGHTS);
const EXPOSURE = layout.group("exposure", 2 * 4 * 3);
const FIT = layout.group("fit", 3 * 9);
const WAY_OUT = layout.group("way_out", 3 * 2 * 8);
const SAVING = layout.group("saving", 5);
const BACKUP = layout.group("backup", 3 * 6);
const REST = layout.nest("rest", 1, HAND_LAYOUT);
const ROWS = layout.rows;
export const POLICY_SIZE: Dimensions = { layout: `2*(${layout})`, rows: 2 * ROWS, heads: 12, units: 64 };

const firstRow = (state: GameState): number => (state.previous ? ROWS : 0);
/** The mover's role, and whether the last player passed. Each stance has its own output head. */
const stanceOf = ({ role, passed }: GameState): number => 2 * role + Number(passed);
export const policyHead = (state: GameState): number => (state.previous ? 6 : 0) + stanceOf(state);
export const unseenIn = ({ next, last }: GameState): Hand => next.split.hand.plus(last.split.hand);

function countOf({ split }: Player): number {
  const { size } = split.hand;
  return size <= 7 ? size - 1 : Math.min(7 + Math.floor((size - 8) / 3), COUNTS - 1);
}

/** How far from the top the lowest single and the lowest pair are that a player has passed on. */
function addDeclined(features: Features, first: number, { declined }: Player, unseen: Hand): void {
  const singles = declined & ((1 << PAIRS_DECLINED) - 1);
  const pairs = declined >> PAIRS_DECLINED;
  if (singles !== 0) features.add(first + Math.min(heightOf(lowestOf(singles), 1, unseen) >> 1, 3));
  if (pairs !== 0) features.add(first + 4 + Math.min(heightOf(lowestOf(pairs), 2, unseen) >> 1, 3));
}

/** Adds the features that are the same for all moves. */
export function describeTable(features: Features, state: GameState, unseen: Hand): void {
  const { role, next, last, previous, bombs } = state;
  const first = firstRow(state);
  const bombLevel = Math.min((bombs + 2) / 3, 3) | 0;
  features.add(first + STANCE + stanceOf(state));
  features.add(first + NEXT_COUNT + role * COUNTS + countOf(next));
  features.add(first + LAST_COUNT + role * COUNTS + countOf(last));
  features.add(first + THREAT + 8 * bombLevel + 4 * Number(unseen.hasRocket) + Math.min(sizeOf(unseen.fours), 3));
  addDeclined(features, first + DECLINED + 16 * role, next, unseen);
  addDeclined(features, first + DECLINED + 16 * role + 8, last, unseen);
  if (!previous) return;
  const { width } = KINDS[previous.kind];
  features.add(first + TO_BEAT + (width - 1) * HEIGHTS + heightOf(previous.rank, width, unseen));
}

/** 1 if the player has passed on a single or pair no higher than this one. */
function hasDeclined({ declined }: Player, { kind, rank }: Choice): number {
  if (kind !== SOLO && kind !== PAIR) return 0;
  return Number(((kind === PAIR ? declined >> PAIRS_DECLINED : declined) & ((2 << rank) - 1)) !== 0);
}

/** Has the player too few cards to follow, just enough to go out, or more? */
const fitOf = ({ split }: Player, length: number): number => 1 + Math.sign(split.hand.size - length);

/** The height of the best play of this width that is left to win the lead back with, or 5 if there is none. */
function backupOf({ rest }: Choice, width: number, unseen: Hand): number {
  const ranks = rest.hand.atLeast(width);
  return ranks === 0 ? 5 : Math.min(heightOf(highestOf(ranks), width, unseen), 4);
}

export function describeChoice(features: Features, state: GameState, unseen: Hand, choice: Choice): void {
  const { role, mover, next, last } = state;
  const first = firstRow(state);
  features.add(first + KIND + choice.kind);
  addHand(features, first + REST, choice.rest, unseen);
  if (choice.kind === PASS) return;
  const { width } = KINDS[choice.kind];
  const length = lengthOf(choice);
  const topped = Number(mayBeTopped(choice, unseen, opponentsMost(state)));
  const height = heightOf(choice.rank, width, unseen);
  features.add(first + HEIGHT + (width - 1) * HEIGHTS + height);
  if (next.split.hand.size === length) features.add(first + WAY_OUT + 16 * role + Math.min(height, 7));
  if (last.split.hand.size === length) features.add(first + WAY_OUT + 16 * role + 8 + Math.min(height, 7));
  features.add(first + EXPOSURE + 8 * role + 4 * topped + 2 * hasDeclined(next, choice) + hasDeclined(last, choice));
  features.add(first + FIT + 9 * role + 3 * fitOf(next, length) + fitOf(last, length));
  if (choice.run === 1 && width < 4) features.add(first + BACKUP + 6 * (width - 1) + backupOf(choice, width, unseen));
  features.add(first + SAVING + Math.max(0, Math.min(choice.rest.plays - mover.split.plays + 1, 4)));
}

/**
 * Forward pruning: only the move that goes out, if there is one. Otherwise it drops leads that add to the plays left.
 */
export function prunedChoices(state: GameState): Choice[] {
  const { split } = state.mover;
  const choices = choicesOf(split, state.previous);
  const last = choices.find(goesOut);
  if (last) return [last];
  if (state.previous || opponentsLeast(state) <= 2) return choices;
  return choices.filter((choice) => choice.rest.plays <= split.plays || isBombOrRocket(choice));
}

const features = new Features();
const tableSums = emptySums(POLICY_SIZE.units);
const sums = emptySums(POLICY_SIZE.units);

/** Each choice's logit: higher is better. In training, moves are drawn from the softmax of these. */
export function scoreChoices(network: Network, state: GameState, choices: readonly Choice[]): number[] {
  const unseen = unseenIn(state);
  const head = policyHead(state);
  features.length = 0;
  describeTable(features, state, unseen);
  accumulate(network, features, NO_BASE, tableSums);
  const scores: number[] = [];
  for (const choice of choices) {
    features.length = 0;
    describeChoice(features, state, unseen, choice);
    accumulate(network, features, tableSums, sums);
    scores.push(output(network, sums, head));
  }
  return scores;
}

/** The choice with the highest score. */
export function bestByPolicy(network: Network, state: GameState, choices: readonly Choice[]): Choice {
  if (choices.length === 1) return choices[0];
  const scores = scoreChoices(network, state, choices);
  let best = 0;
  for (let index = 1; index < scores.length; index++) if (scores[index] > scores[best]) best = index;
  return choices[best];
}
