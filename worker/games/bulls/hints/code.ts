import type { Variant } from "../rules/guess.ts";

/** A secret or a guess as the solver holds it: its digits read as hexadecimal, so "0123" is 0x0123. */
export type Code = number;

export const toCode = (digits: string): Code => Number.parseInt(digits, 16);

export const toDigits = (code: Code, length: number): string => code.toString(16).padStart(length, "0");

export function countCodes({ length, symbols, repeats }: Variant): number {
  let count = 1;
  for (let place = 0; place < length; place++) count *= repeats ? symbols : symbols - place;
  return count;
}

/** Numbers a variant's codes from 0, each once. Every place takes its digit from the rank in a mixed radix. */
export function codeAt({ length, symbols, repeats }: Variant, rank: number): Code {
  let code = 0;
  let used = 0;
  for (let place = 0, rest = rank; place < length; place++) {
    const choices = repeats ? symbols : symbols - place;
    let digit = rest % choices;
    rest = (rest / choices) | 0;
    if (!repeats) for (let lower = 0; lower <= digit; lower++) digit += (used >> lower) & 1;
    used |= 1 << digit;
    code = (code << 4) | digit;
  }
  return code;
}
