import type { Dimensions } from "./network.ts";

// Weights are quantized and kept as text, one character for each. A row starts with a character for its scale, and each
// weight is rounded to a whole number from −31 to 31 times that scale.
const ZERO = "0".charCodeAt(0);
const MIDDLE = 31;
/** Each is an eighth more than the last. */
const SCALES = [1 / 1024];
while (SCALES.length < 63) SCALES.push(SCALES[SCALES.length - 1] * 1.125);

/** The digits run from "0" to "o", and skip the backslash. */
const BACKSLASH = "\\".charCodeAt(0) - ZERO;
const writeDigit = (digit: number): string => String.fromCharCode(ZERO + digit + Number(digit >= BACKSLASH));

function readDigit(text: string, at: number): number {
  const digit = text.charCodeAt(at) - ZERO;
  return digit - Number(digit > BACKSLASH);
}

export function pack(weights: Float64Array, units: number): string {
  let text = "";
  for (let start = 0; start < weights.length; start += units) {
    const row = [...weights.subarray(start, start + units)];
    const scale = SCALES.findIndex((step) => row.every((weight) => Math.abs(weight) <= MIDDLE * step));
    if (scale < 0) throw new RangeError(`The weights from ${start} are too large to pack.`);
    text += [scale, ...row.map((weight) => MIDDLE + Math.round(weight / SCALES[scale]))].map(writeDigit).join("");
  }
  return text;
}

export function unpack(text: string, units: number): Float64Array {
  const weights = new Float64Array((text.length / (units + 1)) * units);
  for (let at = 0, filled = 0; at < text.length; ) {
    const scale = SCALES[readDigit(text, at++)];
    for (let unit = 0; unit < units; unit++) weights[filled++] = (readDigit(text, at++) - MIDDLE) * scale;
  }
  return weights;
}

/** A network as the trainer writes it. */
export interface PackedWeights {
  readonly layout: string;
  readonly packed: string;
}

/** Refuses weights that were trained on other features: they would still give legal moves, only worse ones. */
export function loadWeights(stored: PackedWeights, { layout, rows, units }: Dimensions): Float64Array {
  if (stored.layout !== layout || stored.packed.length !== rows * (units + 1)) {
    throw new Error(
      `The weights were stored on "${stored.layout}", and do not fit ${units} units on "${layout}". Run: npm run doudizhu:train`,
    );
  }
  return unpack(stored.packed, units);
}
