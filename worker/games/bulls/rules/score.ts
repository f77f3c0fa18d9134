// This is not in guess.ts, which the board loads first: the board leaves scoring to the API.

import type { Score } from "./guess.ts";

/** Each digit of the secret matches at most one digit of the guess. A match is a bull or a cow. */
export function scoreOf(secret: string, guess: string): Score {
  const unmatched = [...secret];
  let bulls = 0;
  for (const [place, digit] of [...guess].entries()) {
    if (secret[place] === digit) bulls++;
    if (unmatched.includes(digit)) unmatched.splice(unmatched.indexOf(digit), 1);
  }
  return { bulls, cows: secret.length - unmatched.length - bulls };
}
