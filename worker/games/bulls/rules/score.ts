import type { Score } from "./guess.ts";

/** Each digit of the secret answers at most one digit of the guess. Those that it answers are bulls or cows. */
export function scoreOf(secret: string, guess: string): Score {
  const unanswered = [...secret];
  let bulls = 0;
  for (const [place, digit] of [...guess].entries()) {
    if (secret[place] === digit) bulls++;
    if (unanswered.includes(digit)) unanswered.splice(unanswered.indexOf(digit), 1);
  }
  return { bulls, cows: secret.length - unanswered.length - bulls };
}
