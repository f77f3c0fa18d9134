import { message } from "./messages/index.ts";
import { badParameter, ok, type Result } from "./result.ts";

const MAX_LENGTH = 64;
/** Normalising joins at most four characters into one, so a text longer than this can never become a valid seed. */
const MAX_TYPED = 8 * MAX_LENGTH;
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Cn}]/u;

/** Each step can undo another (lower-casing "J̌" makes it composable), so they repeat until nothing changes. */
function normalize(text: string): string {
  const next = text.normalize("NFKC").toLowerCase().replaceAll("’", "'").replaceAll("\ufe0f", "").trim();
  return next === text ? text : normalize(next);
}

/**
 * Reads a seed so that what phones and Chinese keyboards do to text makes no difference.
 *
 * @example
 * canonicalSeed("  Ｂanana "); // { ok: true, value: "banana" }
 */
export function canonicalSeed(text: string): Result<string, "bad_parameter"> {
  // A long run of accents takes quadratic time to normalise, so such text is refused without being normalised.
  const isFarTooLong = text.length > MAX_TYPED && [...text.replace(/\s|\ufe0f/g, "")].length > MAX_TYPED;
  const seed = isFarTooLong ? text : normalize(text);
  const { length } = [...seed];
  if (length < 1 || length > MAX_LENGTH)
    return badParameter("seed", message("seed_length", { length, max: MAX_LENGTH }));
  const forbidden = seed.match(FORBIDDEN)?.[0].codePointAt(0);
  if (forbidden === undefined) return ok(seed);
  const character = `U+${forbidden.toString(16).toUpperCase().padStart(4, "0")}`;
  return badParameter("seed", message("seed_character", { character }));
}

const CONSONANTS = "bdfghjklmnprstvz";
const VOWELS = "aeio";
const SYLLABLES = 9;

/**
 * A seed that can be read aloud, such as "bakemo-tisora-vedoli": nine syllables of six random bits each.
 * The host supplies the randomness, as `crypto.getRandomValues` does.
 */
export function drawSeed(source: { getRandomValues(bytes: Uint8Array<ArrayBuffer>): Uint8Array }): string {
  const bytes = source.getRandomValues(new Uint8Array(SYLLABLES));
  const syllables = Array.from(bytes, (byte) => CONSONANTS[byte & 15] + VOWELS[(byte >> 4) & 3]);
  return syllables.map((syllable, i) => (i > 0 && i % 3 === 0 ? `-${syllable}` : syllable)).join("");
}
