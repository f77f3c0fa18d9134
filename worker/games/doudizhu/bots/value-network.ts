import {
  type Choice,
  choicesOf,
  KINDS,
  lengthOf,
  mayBeTopped,
  mustPass,
  PASS,
  type Play,
  passWith,
} from "./choices.ts";
import { after, type GameState, goesOut, LANDLORD, type Player } from "./game-state.ts";
import { above } from "./hand.ts";
import { addHand, HAND_LAYOUT, HAND_ROWS, HEIGHTS, heightOf } from "./hand-features.ts";
import {
  accumulate,
  type Dimensions,
  emptySums,
  Features,
  Layout,
  type Network,
  NO_BASE,
  output,
  sigmoid,
} from "./network.ts";

// The value network sees all three hands, and gives the probability that the landlord wins.
const layout = new Layout();
const STANCE = layout.group("stance", 9);
const KIND = layout.group("kind", PASS);
const HEIGHT = layout.group("height", 2 * HEIGHTS);
const ANSWERS = layout.group("answers", 3 * 2 * 5);
const HANDS = layout.nest("hands", 3, HAND_LAYOUT);
export const VALUE_SIZE: Dimensions = { layout: String(layout), rows: layout.rows, heads: 9, units: 96 };

/** The mover's role, and whether it leads, follows a play or follows a pass. Each stance has its own output head. */
export const stanceOf = ({ role, previous, passed }: GameState): number =>
  3 * role + Number(previous !== null) + Number(passed);

/**
 * How a player can beat a play without a bomb: 0 not at all, 1 by breaking up another play, 2 with a play of its split,
 * 3 with every such play of that width, and 4 with its last cards.
 */
function answerOf({ split: { hand, loose } }: Player, play: Play): number {
  const { size } = hand;
  if (!mayBeTopped(play, hand, size)) return 0;
  if (size === lengthOf(play)) return 4;
  if (play.run > 1) return 2;
  const { width } = KINDS[play.kind];
  const whole = loose.atLeast(width) & ~loose.atLeast(width + 1);
  const higher = above(whole, play.rank);
  return higher === 0 ? 1 : 2 + Number(higher === whole);
}

export function describeState(features: Features, state: GameState): void {
  const { role, mover, next, last, previous, passed } = state;
  const players = [mover.split, next.split, last.split];
  const landlord = players[(3 - role) % 3];
  const first = players[(4 - role) % 3];
  const second = players[(5 - role) % 3];
  addHand(features, HANDS, landlord, first.hand.or(second.hand));
  addHand(features, HANDS + HAND_ROWS, first, landlord.hand);
  addHand(features, HANDS + 2 * HAND_ROWS, second, landlord.hand);
  features.add(STANCE + stanceOf(state));
  if (!previous) return;
  const height = heightOf(previous.rank, KINDS[previous.kind].width, mover.split.hand);
  features.add(KIND + previous.kind);
  features.add(HEIGHT + Math.min(role, 1) * HEIGHTS + height);
  features.add(ANSWERS + 10 * role + answerOf(mover, previous));
  if (!passed) features.add(ANSWERS + 10 * role + 5 + answerOf(next, previous));
}

const features = new Features();
const sums = emptySums(VALUE_SIZE.units);

export function landlordsChance(network: Network, state: GameState): number {
  features.length = 0;
  describeState(features, state);
  accumulate(network, features, NO_BASE, sums);
  return sigmoid(output(network, sums, stanceOf(state)));
}

/** The landlord's chance after a choice. Forced passes and a last play are made first, which is cheap and exact. */
export function chanceAfter(network: Network, before: GameState, choice: Choice): number {
  if (goesOut(choice)) return Number(before.role === LANDLORD);
  const state = after(before, choice);
  const { split } = state.mover;
  if (mustPass(split.hand, state.previous)) return chanceAfter(network, state, passWith(split));
  if (split.plays <= 1 && choicesOf(split, state.previous).some(goesOut)) return Number(state.role === LANDLORD);
  return landlordsChance(network, state);
}
