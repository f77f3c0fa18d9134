import { KINDS, mayBeTopped, PASS, type Play } from "./choices.ts";
import type { GameState, Player } from "./game-state.ts";
import { addHand, HAND_LAYOUT, HAND_ROWS, HEIGHTS, heightOf } from "./hand-features.ts";
import { accumulate, type Dimensions, Features, Layout, NO_BASE, output, sigmoid } from "./network.ts";

// The value network sees all three hands, and gives the probability that the landlord wins.
const layout = new Layout();
const HEAD = layout.group("head", 9);
const STANCE = layout.group("stance", 9);
const KIND = layout.group("kind", PASS);
const HEIGHT = layout.group("height", 2 * HEIGHTS);
const ANSWERS = layout.group("answers", 3 * 4);
const HANDS = layout.nest("hands", 3, HAND_LAYOUT);
export const VALUE_SIZE: Dimensions = { layout: String(layout), rows: layout.rows, units: 64 };

/** The mover's role, and whether it leads, follows a play or follows a pass. Each stance has its own output head. */
const stanceOf = ({ role, previous, passed }: GameState): number =>
  3 * role + Number(previous !== null) + Number(passed);
export const valueHead = (state: GameState): number => HEAD + stanceOf(state);

const canTop = ({ split: { hand } }: Player, play: Play): number => Number(mayBeTopped(play, hand, hand.size));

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
  features.add(ANSWERS + 4 * role + 2 * canTop(mover, previous) + (passed ? 0 : canTop(next, previous)));
}

const features = new Features();
const sums = new Float64Array(VALUE_SIZE.units);

export function landlordsChance(weights: Float64Array, state: GameState): number {
  features.length = 0;
  describeState(features, state);
  accumulate(weights, features, NO_BASE, sums);
  return sigmoid(output(weights, sums, valueHead(state)));
}
