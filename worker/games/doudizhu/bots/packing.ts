import { type Dimensions, LANES, type Network, QUANTUM, wordOf } from "./network.ts";

// Weights are kept as text, one character for each, with the heads first. A row starts with a character for its scale,
// and each weight is rounded to a whole number from −15 to 15 times that many quanta.
const MOST = 15;
/** The characters run from "#" to "[", which need no escapes. */
const [FIRST, LAST] = ["#".charCodeAt(0), "[".charCodeAt(0)];
const ZERO = LAST - MOST;

/** The least whole number of quanta that a step must be for the row from `start` to fit. */
export function scaleOf(weights: Float64Array, start: number, units: number): number {
  let largest = QUANTUM;
  for (let at = start; at < start + units; at++) largest = Math.max(largest, Math.abs(weights[at]));
  return Math.ceil(largest / QUANTUM / MOST);
}

export const stepsIn = (weight: number, scale: number): number => Math.floor(weight / QUANTUM / scale + 0.5);

export function pack(weights: Float64Array, units: number): string {
  let text = "";
  for (let start = 0; start < weights.length; start += units) {
    const row = [...weights.subarray(start, start + units)];
    const scale = scaleOf(weights, start, units);
    if (FIRST + scale > LAST) throw new RangeError(`The weights from ${start} are too large to pack.`);
    text += String.fromCharCode(FIRST + scale, ...row.map((weight) => ZERO + stepsIn(weight, scale)));
  }
  return text;
}

export function unpack(text: string, size: Dimensions): Network {
  const { units } = size;
  const codes = new TextEncoder().encode(text);
  const heads = new Int16Array(size.heads * units);
  const words = new Float64Array((size.rows * units) / LANES);
  const zeros = wordOf(ZERO, ZERO, ZERO, ZERO);
  let at = 0;
  for (let filled = 0; filled < heads.length; ) {
    const scale = codes[at++] - FIRST;
    for (let unit = 0; unit < units; unit++) heads[filled++] = scale * (codes[at++] - ZERO);
  }
  for (let filled = 0; at < text.length; ) {
    const scale = codes[at++] - FIRST;
    // This is `wordOf`, without the calls, which are slow in code that runs only once.
    for (const end = at + units; at < end; at += 4) {
      words[filled++] =
        scale * (codes[at] + (codes[at + 1] << 13) + (codes[at + 2] + (codes[at + 3] << 13)) * 2 ** 26 - zeros);
    }
  }
  return { words, heads };
}

/** A network as the trainer writes it. */
export interface PackedWeights {
  readonly layout: string;
  readonly packed: string;
}

/** Refuses weights that were trained on other features: they would still give legal moves, only worse ones. */
export function loadWeights(stored: PackedWeights, size: Dimensions): Network {
  const { layout, rows, heads, units } = size;
  if (stored.layout !== layout || stored.packed.length !== (heads + rows) * (units + 1)) {
    throw new Error(
      `The weights were stored on "${stored.layout}", and do not fit ${units} units on "${layout}". Run: npm run doudizhu:train`,
    );
  }
  return unpack(stored.packed, size);
}
