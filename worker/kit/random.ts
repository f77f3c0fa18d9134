import { sha256 } from "./sha256.ts";

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

/** Blackman and Vigna's xoshiro128**. Every puzzle rests on these exact draws, so none of it may change. */
export class Random {
  readonly #state: Int32Array;

  /** Takes four 32-bit words, not all zero. */
  constructor(state: Int32Array) {
    this.#state = state;
  }

  /**
   * The generator whose state is the first half of the text's SHA-256.
   *
   * @example
   * Random.from("any text").below(6); // the same number on every machine
   */
  static from(text: string): Random {
    return new Random(sha256(text).slice(0, 4));
  }

  /** 32 random bits, unsigned. */
  next(): number {
    const state = this.#state;
    const result = Math.imul(rotate(Math.imul(state[1], 5), 7), 9);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 11);
    return result >>> 0;
  }

  /** An integer from 0 to `bound` − 1, for a bound from 1 to 2³¹. Draws top bits until they fit, so it has no bias. */
  below(bound: number): number {
    if (bound <= 1) return 0;
    const unused = Math.clz32(bound - 1);
    for (;;) {
      const value = this.next() >>> unused;
      if (value < bound) return value;
    }
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place, by Fisher and Yates's method, and returns the same list. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      const item = items[chosen];
      items[chosen] = items[last];
      items[last] = item;
    }
    return items;
  }
}

/** A puzzle's generators, one for each purpose. The same label always starts the same draws afresh. */
export type Streams = (label: string) => Random;

/** A seed holds no control character, so line breaks keep the four parts apart. */
export function streamsOf(puzzle: { game: string; edition: number; seed: string | null }): Streams {
  return (label) => Random.from([puzzle.game, puzzle.edition, puzzle.seed, label].join("\n"));
}
