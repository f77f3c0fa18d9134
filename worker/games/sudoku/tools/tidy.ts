/** Undoes what keyboards and editors do to characters. */
const towardsAscii = (text: string): string =>
  text
    .replace(/(?![ -~])[\p{Cf}\p{M}]+/gu, "")
    .replace(/[！-～][ -~！-～]*/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("…", "...")
    .replace(/[^\S \t]/g, " ")
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replaceAll("。", ".")
    .replaceAll("、", ",");

/** A line of a grid without its comment, and without what keyboards, editors and programs do to cells. */
export const tidy = (text: string): string =>
  (/[^\t -~]/.test(text) ? towardsAscii(text) : text)
    .replace(/(?<!\S)(#|\/\/).*/, "")
    .replace(/[[\]{}()"'‘’“”]/g, " ")
    // Programs print whole numbers as "5.0" or "5.".
    .replace(/(?<![^\s,;])(\d)\.0*(?![^\s,;])/g, "$1")
    .replace(/\b(?:none|null|nan)\b/gi, "0")
    // In HoDoKu's lines a digit after a plus is the player's.
    .replace(/(?<![\d.+])[\d.+]{82,}/g, (run) => run.replace(/\+[1-9]/g, "0"));
