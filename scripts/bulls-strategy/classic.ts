import { filterCandidates } from "../../worker/games/bulls/hints/candidates.ts";
import { toDigits } from "../../worker/games/bulls/hints/code.ts";

const CLASSIC = { length: 4, symbols: 10, repeats: false };

/** The 5,040 codes of the classic game, lowest first. The search knows a code by its index here. */
export const CODES = Array.from(filterCandidates(CLASSIC, []).candidates, (code) => toDigits(code, 4));

/** Indexes into `CODES`. */
export type Codes = readonly number[];

/** The search knows a score by its index here: bulls, then cows. */
export const SCORES = ["00", "01", "02", "03", "04", "10", "11", "12", "13", "20", "21", "22", "30", "40"];
export const WIN = SCORES.length - 1;

/** The index in `SCORES` of no cows, by bulls. */
const WITHOUT_COWS = [0, 5, 9, 12, 13];

/** With distinct digits, a digit's bit in the secret's mask says whether it is there at all. */
function tabulateScores(): Uint8Array[] {
  const digits = CODES.map((code) => Array.from(code, Number));
  return digits.map((secret) => {
    const mask = secret.reduce((bits, digit) => bits | (1 << digit), 0);
    const row = new Uint8Array(CODES.length);
    for (let guess = 0; guess < CODES.length; guess++) {
      let [bulls, shared] = [0, 0];
      for (let place = 0; place < 4; place++) {
        if (digits[guess][place] === secret[place]) bulls++;
        shared += (mask >> digits[guess][place]) & 1;
      }
      row[guess] = WITHOUT_COWS[bulls] + shared - bulls;
    }
    return row;
  });
}

/** `SCORE_TABLE[secret][guess]`, and the same the other way round. */
export const SCORE_TABLE = tabulateScores();

/** The secrets that give each score, but for the one that the guess wins on. */
export function partsOf(secrets: Codes, guess: number): number[][] {
  const parts = SCORES.map((): number[] => []);
  for (const secret of secrets) parts[SCORE_TABLE[guess][secret]].push(secret);
  return parts.slice(0, WIN);
}
