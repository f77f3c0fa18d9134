import {
  accumulate,
  activate,
  type Dimensions,
  emptySums,
  type Features,
  LANES,
  type Network,
  NO_BASE,
  QUANTUM,
  wordOf,
} from "../../worker/games/doudizhu/bots/network.ts";
import { scaleOf, stepsIn } from "../../worker/games/doudizhu/bots/packing.ts";
import type { Random } from "../../worker/kit/random.ts";

/** A network's weights, with the state of their Adam optimizer (Kingma and Ba). */
export class Learner {
  /** The heads' rows, then the features'. */
  readonly weights: Float64Array;
  /** The weights, rounded as they will be stored, so that training makes up for the rounding. */
  readonly network: Network;
  readonly #gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #square: Float64Array;
  readonly #sums: Float64Array;
  readonly #values: Int32Array;
  /** The units that ReLU lets through, and the gradient by each. */
  readonly #active: Int32Array;
  readonly #slopes: Float64Array;
  #steps = 0;

  constructor({ rows, heads, units }: Dimensions, random: Random) {
    this.#sums = emptySums(units);
    this.#values = new Int32Array(units);
    this.#active = new Int32Array(units);
    this.#slopes = new Float64Array(units);
    this.weights = Float64Array.from({ length: (heads + rows) * units }, () => (random.next() / 2 ** 32 - 0.5) / 5);
    this.#gradient = new Float64Array((heads + rows) * units);
    this.#mean = new Float64Array((heads + rows) * units);
    this.#square = new Float64Array((heads + rows) * units);
    this.network = { heads: new Int16Array(heads * units), words: new Float64Array((rows * units) / LANES) };
    this.#round();
  }

  #round(): void {
    const { heads, words } = this.network;
    const { weights } = this;
    const units = this.#values.length;
    for (let start = 0; start < weights.length; start += units) {
      const scale = scaleOf(weights, start, units);
      if (start < heads.length) {
        for (let at = start; at < start + units; at++) heads[at] = scale * stepsIn(weights[at], scale);
        continue;
      }
      for (let at = start; at < start + units; at += LANES) {
        const a = stepsIn(weights[at], scale);
        const b = stepsIn(weights[at + 1], scale);
        const c = stepsIn(weights[at + 2], scale);
        const d = stepsIn(weights[at + 3], scale);
        words[(at - heads.length) / LANES] = scale * wordOf(a, b, c, d);
      }
    }
  }

  /** Backpropagation: adds to the weights' gradient, given the gradient of the objective by this output. */
  backprop(features: Features, head: number, outputGradient: number): void {
    const { rows, length } = features;
    const { weights, network } = this;
    const gradient = this.#gradient;
    const sums = this.#sums;
    const units = sums.length * LANES;
    const values = this.#values;
    const active = this.#active;
    const slopes = this.#slopes;
    let count = 0;
    accumulate(network, features, NO_BASE, sums);
    activate(sums, values);
    // Lists the units above 0, without a branch.
    for (let unit = 0; unit < units; unit++) {
      active[count] = unit;
      count += -values[unit] >>> 31;
    }
    for (let at = 0; at < count; at++) {
      gradient[head * units + active[at]] += outputGradient * values[active[at]] * QUANTUM;
      slopes[at] = outputGradient * weights[head * units + active[at]];
    }
    for (let index = 0; index < length; index++) {
      const row = network.heads.length + rows[index] * units;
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
      weights[at] += (size * mean[at]) / (Math.sqrt(square[at]) + 1e-3) - rate * 0.008 * weights[at];
    }
    gradient.fill(0);
    this.#round();
  }
}
