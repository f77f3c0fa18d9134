// A network has sparse inputs, one ReLU layer of a multiple of 8 units, and a linear output. Its weights are rows with
// a number for each unit. The rows of the active features are summed, ReLU is applied, and the dot product with a
// further row, the output head, is the result.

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

/** Adds the features' rows to `base`, which gives the hidden layer before ReLU. */
export function accumulate(weights: Float64Array, features: Features, base: Float64Array, sums: Float64Array): void {
  const { rows, length } = features;
  const units = sums.length;
  // Eight units at a time, so that the sums stay in registers.
  for (let unit = 0; unit < units; unit += 8) {
    let a = base[unit];
    let b = base[unit + 1];
    let c = base[unit + 2];
    let d = base[unit + 3];
    let e = base[unit + 4];
    let f = base[unit + 5];
    let g = base[unit + 6];
    let h = base[unit + 7];
    for (let index = 0; index < length; index++) {
      // The mask changes nothing, but lets the compiler drop its checks for overflow.
      const at = (Math.imul(rows[index], units) + unit) & 0xfffff;
      a += weights[at];
      b += weights[at + 1];
      c += weights[at + 2];
      d += weights[at + 3];
      e += weights[at + 4];
      f += weights[at + 5];
      g += weights[at + 6];
      h += weights[at + 7];
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    sums[unit + 4] = e;
    sums[unit + 5] = f;
    sums[unit + 6] = g;
    sums[unit + 7] = h;
  }
}

/** The network's output: the dot product of ReLU(`sums`) and the row `head`. */
export function output(weights: Float64Array, sums: Float64Array, head: number): number {
  const units = sums.length;
  let total = 0;
  // x + |x| is 2 × ReLU(x), without a branch.
  for (let unit = 0; unit < units; unit++) total += (sums[unit] + Math.abs(sums[unit])) * weights[head * units + unit];
  return total / 2;
}

/** Zeros enough for either network. */
export const NO_BASE = new Float64Array(64);

/** An algebraic sigmoid, from 0 to 1. It avoids `Math.exp`, whose last bit may differ between JavaScript engines. */
export const sigmoid = (value: number): number => 0.5 + value / (2 * Math.sqrt(4 + value * value));
