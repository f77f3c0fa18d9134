/** Undoes what keyboards and editors do to characters. An underlined or ringed digit stays marked, with quotes. */
const towardsAscii = (text: string): string =>
  text
    .replace(/[1-9１-９]\p{M}+/gu, ([digit]) => `'${digit}'`)
    .replace(/(?![ -~])[\p{Cf}\p{M}]+/gu, "")
    .replace(/[！-～][ -~！-～]*/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("…", "...")
    .replace(/[^\S \t]/g, " ")
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replaceAll("。", ".")
    .replaceAll("、", ",");

/** A line without its comment, in plain characters. Every run of brackets and quotes becomes one single quote. */
export const tidy = (text: string): string =>
  (/[^\t -~]/.test(text) ? towardsAscii(text) : text)
    .replace(/(?<!\S)(#|\/\/).*/, "")
    // Programs print whole numbers as "5.0" or "5.". A lone dot may also be a mark, so it is kept as quotes.
    .replace(/(?<![^\s,;[{("'])(\d)\.(0*)(?![^\s,;\]})"'])/g, (_, digit, zeros) => (zeros ? digit : `'${digit}'`))
    .replace(/[[\]{}()"'‘’“”]+/g, "'")
    .replace(/\b(?:none|null|nan)\b/gi, "0")
    // In HoDoKu's lines a digit after a plus is the player's.
    .replace(/(?<![\d.+])[\d.+]{82,}/g, (run) => run.replace(/\+[1-9]/g, "0"));
