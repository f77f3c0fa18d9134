// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import type { Random } from "../../kit/random.ts";
import type { Variant } from "./rules/guess.ts";

/** Edition 1: from left to right, each place takes one of the digits still allowed, all equally likely. */
export function drawSecret({ length, symbols, repeats }: Variant, random: Random): string {
  const digits = Array.from({ length: symbols }, (_, digit) => digit);
  let secret = "";
  while (secret.length < length) {
    const drawn = random.below(digits.length);
    secret += digits[drawn];
    if (!repeats) digits.splice(drawn, 1);
  }
  return secret;
}
