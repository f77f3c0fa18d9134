import { accumulate, type Features, NO_BASE } from "../../worker/games/doudizhu/bots/network.ts";
import type { Random } from "../../worker/kit/random.ts";

/** A network's weights, with the state of their Adam optimizer (Kingma and Ba). */
export class Learner {
  readonly weights: Float64Array;
  readonly #gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #square: Float64Array;
  readonly #sums: Float64Array;
  /** The units that ReLU lets through, and the gradient by each. */
  readonly #active: Int32Array;
  readonly #slopes: Float64Array;
  #steps = 0;

  constructor({ rows, units }: { rows: number; units: number }, random: Random) {
    this.#sums = new Float64Array(units);
    this.#active = new Int32Array(units);
    this.#slopes = new Float64Array(units);
    this.weights = Float64Array.from({ length: rows * units }, () => (random.next() / 2 ** 32 - 0.5) / 5);
    this.#gradient = new Float64Array(rows * units);
    this.#mean = new Float64Array(rows * units);
    this.#square = new Float64Array(rows * units);
  }

  /** Backpropagation: adds to the weights' gradient, given the gradient of the objective by this output. */
  backprop(features: Features, head: number, outputGradient: number): void {
    const { rows, length } = features;
    const { weights } = this;
    const gradient = this.#gradient;
    const sums = this.#sums;
    const units = sums.length;
    const active = this.#active;
    const slopes = this.#slopes;
    let count = 0;
    accumulate(weights, features, NO_BASE, sums);
    for (let unit = 0; unit < units; unit++) {
      if (sums[unit] <= 0) continue;
      gradient[head * units + unit] += outputGradient * sums[unit];
      active[count] = unit;
      slopes[count++] = outputGradient * weights[head * units + unit];
    }
    for (let index = 0; index < length; index++) {
      const row = rows[index] * units;
      for (let at = 0; at < count; at++) gradient[row + active[at]] += slopes[at];
    }
  }

  /** One step of gradient ascent by Adam, with weight decay. It then clears the gradient. */
  step(rate: number): void {
    const { weights } = this;
    const [gradient, mean, square] = [this.#gradient, this.#mean, this.#square];
    const size = rate * Math.sqrt(1 - 0.998 ** ++this.#steps);
    for (let at = 0; at < weights.length; at++) {
      // The tiny term keeps unused weights out of the subnormal numbers, which are slow.
      const slope = gradient[at] + 1e-30;
      mean[at] += 0.1 * (slope - mean[at]);
      square[at] += 0.002 * (slope * slope - square[at]);
      weights[at] += (size * mean[at]) / (Math.sqrt(square[at]) + 1e-3) - rate * 0.004 * weights[at];
    }
    gradient.fill(0);
  }
}
