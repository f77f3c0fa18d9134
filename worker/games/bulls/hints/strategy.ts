import type { Variant } from "../rules/guess.ts";
import type { Clue } from "../schemas.ts";
import { STRATEGY_TABLE } from "./strategy-table.ts";

const DIGITS = [..."0123456789"];
const GUESS_AFTER = new Map(
  Array.from(STRATEGY_TABLE.matchAll(/(\d*):(\d+)/g), ([, scores, guess]) => [scores, guess]),
);

const ordersOf = (places: readonly number[]): number[][] =>
  places.length === 0
    ? [[]]
    : places.flatMap((first) => ordersOf(places.filter((place) => place !== first)).map((rest) => [first, ...rest]));

const PLACE_ORDERS = ordersOf([0, 1, 2, 3]);

/** The player's digit for each of the table's, if some renaming turns the one string into the other. */
function renaming(tabled: string, played: string): Map<string, string> | undefined {
  const [from, to] = [tabled, played].map((digits) => [...new Set([...digits, ...DIGITS])]);
  const renamed = new Map(from.map((digit, index) => [digit, to[index]]));
  return [...tabled].every((digit, index) => renamed.get(digit) === played[index]) ? renamed : undefined;
}

/**
 * The optimal strategy's next guess, if the game is the classic one and has followed that strategy so far.
 *
 * Renaming the digits or reordering the places changes no score. So a game follows the strategy if one such symmetry
 * turns the table's guesses into the player's, as is true of any opening. The next guess goes through the same one.
 */
export function optimalGuess({ length, symbols, repeats }: Variant, clues: readonly Clue[]): string | undefined {
  if (length !== 4 || symbols !== 10 || repeats) return undefined;
  const scores = clues.map(({ bulls, cows }) => `${bulls}${cows}`);
  if (!GUESS_AFTER.has(scores.join(""))) return undefined;
  // The table has every prefix of each of its keys.
  const line = Array.from({ length: clues.length + 1 }, (_, turn) => GUESS_AFTER.get(scores.slice(0, turn).join("")));
  const played = clues.map(({ guess }) => guess).join("");
  for (const order of PLACE_ORDERS) {
    const tabled = line.flatMap((guess) => order.map((place) => guess?.[place])).join("");
    const renamed = renaming(tabled.slice(0, -length), played);
    if (renamed) return Array.from(tabled.slice(-length), (digit) => renamed.get(digit)).join("");
  }
  return undefined;
}
