// The game as the contract words it, slowly, sharing nothing with the engine.

export const VARIANTS = [3, 4, 5].flatMap((length) =>
  [6, 7, 8, 9, 10].flatMap((symbols) => [false, true].map((repeats) => ({ length, symbols, repeats }))),
);
export const CLASSIC = { length: 4, symbols: 10, repeats: false };
export const MASTERMIND = { length: 4, symbols: 6, repeats: true };
export const LARGEST = { length: 5, symbols: 10, repeats: true };

export const isCode = ({ length, symbols, repeats }, text) =>
  new RegExp(`^[0-${symbols - 1}]{${length}}$`).test(text) && (repeats || new Set(text).size === length);

const lists = new Map();

/** Lowest first. */
export function allCodes({ length, symbols, repeats }) {
  const key = [length, symbols, repeats].join();
  if (!lists.has(key)) {
    const padded = Array.from({ length: symbols ** length }, (_, n) => n.toString(symbols).padStart(length, "0"));
    lists.set(
      key,
      padded.filter((code) => repeats || new Set(code).size === length),
    );
  }
  return lists.get(key);
}

export function clueFor(secret, guess) {
  const [inSecret, inGuess] = [Array(10).fill(0), Array(10).fill(0)];
  let bulls = 0;
  for (let place = 0; place < guess.length; place++) {
    if (secret[place] === guess[place]) bulls++;
    inSecret[Number(secret[place])]++;
    inGuess[Number(guess[place])]++;
  }
  const shared = inSecret.reduce((sum, count, digit) => sum + Math.min(count, inGuess[digit]), 0);
  return { guess, bulls, cows: shared - bulls };
}

export const fitting = (secrets, history) =>
  secrets.filter((secret) =>
    history.every(({ guess, bulls, cows }) => {
      const clue = clueFor(secret, guess);
      return clue.bulls === bulls && clue.cows === cows;
    }),
  );

/** The secrets that the guess does not win on, grouped by their score. */
export function partsOf(secrets, guess) {
  const parts = new Map();
  for (const secret of secrets.filter((secret) => secret !== guess)) {
    const clue = clueFor(secret, guess);
    const key = `${clue.bulls} ${clue.cows}`;
    if (!parts.has(key)) parts.set(key, { clue, secrets: [] });
    parts.get(key).secrets.push(secret);
  }
  return [...parts.values()];
}

export const worstCaseOf = (secrets, guess) => Math.max(0, ...partsOf(secrets, guess).map((p) => p.secrets.length));

/** Over all the secrets, how many are left after the guess. */
export const averageCaseOf = (secrets, guess) =>
  partsOf(secrets, guess).reduce((sum, part) => sum + part.secrets.length ** 2, 0) / secrets.length;
