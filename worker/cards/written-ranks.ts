// Cards without suits, as players and other programs write them. `D` and `Y` each have two meanings, and which one
// applies depends on all the texts of the request.

import { excerpt } from "../kit/message.ts";
import { malformed, ok, type Result } from "../kit/result.ts";
import { spell, tally } from "./cards.ts";
import { message } from "./messages/index.ts";
import { isPass, parseCards } from "./notation.ts";

export type RanksReader = (text: string) => Result<string, "unreadable_cards" | "ambiguous_joker">;

/** Far longer than any hand. A longer text is not normalised, since a run of accents takes quadratic time. */
const MAX_NORMALIZED = 200;

/** Replaces the signs that have only one meaning: `0`, `X`, `Z` and both jokers. Takes lower-case text. */
export const withUsualLetters = (text: string): string =>
  text
    .replace(/1?0/g, "t")
    .replaceAll("x", "b")
    .replaceAll("z", "r")
    .replace(/大小王|双王/g, "br");

/** Lower case without spaces. A `D` that does not follow a rank is already the red joker here. */
const normalize = (text: string): string =>
  (text.length > MAX_NORMALIZED ? text : text.normalize("NFKC"))
    .toLowerCase()
    .replace(/(?<![02-9tjqka])d/g, "r")
    .replace(/\s|\ufe0f/g, "")
    .replace(/[,、]$/, "");

/** Takes text as it was typed. */
export const saysPass = (text: string): boolean => isPass(normalize(text));

/**
 * A function that reads any of a request's texts as bare ranks in ascending order. Suits are read and dropped.
 * `texts` may hold passes, which it refuses, so ask `saysPass` first. With `inPlay`, a joker that no text shows may
 * still come, so a lone `Y` is refused.
 *
 * @example
 * const read = ranksReader(["33JQD", "Y0X"]);
 * read("33JQD"); // ok("33JQR")
 * ranksReader(["3D", "4H"])("3D"); // ok("3")
 */
export function ranksReader(texts: readonly string[], { inPlay = false } = {}): RanksReader {
  const all = texts
    .map(normalize)
    .filter((text) => !isPass(text))
    .join(",");
  const hasDiamonds = /[02-9tjqka][chs]/.test(all) || !/[02-9tjqka](?!d)/.test(all);
  const [d, y] = [hasDiamonds ? "d" : "r", all.includes("x") ? "r" : "b"];
  return (text) => {
    const letters = normalize(text);
    const cards = parseCards(withUsualLetters(letters).replaceAll("d", d).replaceAll("y", y));
    if (!cards) return malformed(message("unreadable_cards", { cards: excerpt(text.trim()) }));
    if (inPlay && letters.includes("y") && !/[xz]/.test(all)) return malformed(message("ambiguous_joker"));
    return ok(spell(tally(cards)));
  };
}
