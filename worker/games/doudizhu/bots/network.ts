// A network has sparse inputs, one ReLU layer of a multiple of 32 units, and a linear output. Its weights are rows with
// a number for each unit. The rows of the active features are summed, ReLU is applied, and the dot product with a
// further row, the output head, is the result.
//
// Weights are whole numbers of `QUANTUM`. Four of them share a word, as the 13-bit lanes of one double, so that one
// addition sums four units. All of it is exact, and so the same in every engine.

export const QUANTUM = 1 / 64;
export const LANES = 4;
const LANE = 1 << 13;
/** Every lane of a sum starts here, so that it borrows from no other while its unit stays within ±64. */
const LANE_ZERO = LANE / 2;

export const wordOf = (a: number, b: number, c: number, d: number): number => a + LANE * (b + LANE * (c + LANE * d));

/** Hands out feature numbers. Each is a row of weights. */
export class Layout {
  rows = 0;
  readonly #groups: string[] = [];

  /** The first of `count` new rows. */
  group(name: string, count: number): number {
    return this.#append(`${name}:${count}`, count);
  }

  /** The first row of `copies` copies of another layout. */
  nest(name: string, copies: number, inner: Layout): number {
    return this.#append(`${name}:${copies}*(${inner})`, copies * inner.rows);
  }

  /** The groups in order, each with its size, as in "head:9 stance:9". */
  toString(): string {
    return this.#groups.join(" ");
  }

  #append(group: string, count: number): number {
    this.#groups.push(group);
    this.rows += count;
    return this.rows - count;
  }
}

export interface Dimensions {
  /** What the rows stand for, as `Layout` writes it. Weights make sense only in the layout of their training. */
  readonly layout: string;
  readonly rows: number;
  readonly heads: number;
  readonly units: number;
}

/** The active features. A row may come more than once. */
export class Features {
  readonly rows = new Int32Array(128);
  length = 0;

  add(row: number): void {
    this.rows[this.length++] = row;
  }
}

export interface Network {
  /** The features' rows, in words. */
  readonly words: Float64Array;
  /** The heads' rows, a weight at a time. */
  readonly heads: Int16Array;
}

/** Room for a hidden layer, with every unit at 0. */
export const emptySums = (units: number): Float64Array =>
  new Float64Array(units / LANES).fill(wordOf(LANE_ZERO, LANE_ZERO, LANE_ZERO, LANE_ZERO));

/** Enough for any of the networks. */
export const NO_BASE = emptySums(128);

/** Adds the features' rows to `base`, which gives the hidden layer before ReLU. */
export function accumulate({ words }: Network, features: Features, base: Float64Array, sums: Float64Array): void {
  const { rows, length } = features;
  const width = sums.length;
  // Eight words at a time, so that the sums stay in registers.
  for (let word = 0; word < width; word += 8) {
    let a = base[word];
    let b = base[word + 1];
    let c = base[word + 2];
    let d = base[word + 3];
    let e = base[word + 4];
    let f = base[word + 5];
    let g = base[word + 6];
    let h = base[word + 7];
    for (let index = 0; index < length; index++) {
      // The mask changes nothing, but lets the compiler drop its checks for overflow.
      const at = (Math.imul(rows[index], width) + word) & 0xfffff;
      a += words[at];
      b += words[at + 1];
      c += words[at + 2];
      d += words[at + 3];
      e += words[at + 4];
      f += words[at + 5];
      g += words[at + 6];
      h += words[at + 7];
    }
    sums[word] = a;
    sums[word + 1] = b;
    sums[word + 2] = c;
    sums[word + 3] = d;
    sums[word + 4] = e;
    sums[word + 5] = f;
    sums[word + 6] = g;
    sums[word + 7] = h;
  }
}

/** ReLU of the two lanes in the lowest bits, without a branch. The lanes that it gives start from 0. */
function rectified(bits: number): number {
  // The top bit of a lane is set when its unit is 0 or more.
  const signs = bits & ((1 << 25) | (1 << 12));
  return bits & (signs - (signs >> 12));
}

/** Writes out every unit after ReLU, in quanta. */
export function activate(sums: Float64Array, units: Int32Array): void {
  for (let word = 0, unit = 0; word < sums.length; word++) {
    for (let half = 0; half < 2; half++) {
      const pair = rectified(half === 0 ? sums[word] : sums[word] * 2 ** -26);
      units[unit++] = pair & (LANE - 1);
      units[unit++] = pair >> 13;
    }
  }
}

/** The network's output: the dot product of ReLU(`sums`) and a head. */
export function output({ heads }: Network, sums: Float64Array, head: number): number {
  const width = sums.length;
  let total = 0;
  for (let word = 0; word < width; word++) {
    const at = ((Math.imul(head, width) + word) << 2) & 0xfffff;
    const low = rectified(sums[word] | 0);
    const high = rectified((sums[word] * 2 ** -26) | 0);
    total = (total + Math.imul(low & 0x1fff, heads[at]) + Math.imul(low >> 13, heads[at + 1])) | 0;
    total = (total + Math.imul(high & 0x1fff, heads[at + 2]) + Math.imul(high >> 13, heads[at + 3])) | 0;
  }
  return total * QUANTUM * QUANTUM;
}

/** An algebraic sigmoid, from 0 to 1. It avoids `Math.exp`, whose last bit may differ between JavaScript engines. */
export const sigmoid = (value: number): number => 0.5 + value / (2 * Math.sqrt(4 + value * value));

/** Close to `Math.exp`, whose last bit may differ between JavaScript engines. It is never 0, so it rules nothing out. */
export function exponential(score: number): number {
  let power = 1 + Math.max(score, -16) / 64;
  for (let doubling = 0; doubling < 6; doubling++) power *= power;
  return power;
}

/** An estimated chance in whole percent. No estimate is certain, so it is never 0 or 100. */
export const asPercent = (chance: number): number => Math.min(Math.max(Math.round(100 * chance), 1), 99);
