import { boundOf, hashOf, type RatedGuess, rateGuesses } from "./bounds.ts";
import { type Codes, partsOf, SCORE_TABLE, SCORES } from "./classic.ts";

/** The cost of a set is the number of guesses that its secrets take together. Without a guess it is a lower bound. */
interface Outcome {
  cost: number;
  guess?: number;
}

/**
 * Solves a set without search if some secret, as a guess, tells all the others apart, or all but two. That costs 2n − 1
 * or 2n, and a guess that cannot win costs at least 2n.
 */
function solveDirectly(secrets: Codes): Outcome | undefined {
  if (secrets.length > SCORES.length + 1) return undefined;
  const clashes = secrets.map((guess) => secrets.length - new Set(secrets.map((s) => SCORE_TABLE[s][guess])).size);
  const fewest = Math.min(...clashes);
  return fewest > 1 ? undefined : { cost: 2 * secrets.length - 1 + fewest, guess: secrets[clashes.indexOf(fewest)] };
}

const ranked = (ratedGuesses: RatedGuess[]): RatedGuess[] => ratedGuesses.sort((a, b) => a.estimate - b.estimate);

/** The most promising guesses, one for each `sizesHash`. */
function shortlist(ratedGuesses: readonly RatedGuess[], width: number): RatedGuess[] {
  const bySizes = new Map<number, RatedGuess>();
  for (const rated of ratedGuesses) if (!bySizes.has(rated.sizesHash)) bySizes.set(rated.sizesHash, rated);
  return ranked([...bySizes.values()]).slice(0, width);
}

interface Effort {
  /** Every guess is tried on a set up to this size. */
  readonly smallSet: number;
  /** How many are tried on a larger one. */
  readonly width: number;
}

/** A memoised branch and bound. */
export class Search {
  readonly #memo = new Map<number, Outcome>();
  readonly #effort: Effort;

  constructor(effort: Effort) {
    this.#effort = effort;
  }

  /** The cheapest way found to play a set, unless it would cost `limit` or more. */
  explore(secrets: Codes, guesses: Codes, limit = Number.POSITIVE_INFINITY): Outcome {
    const outcome = this.#lookAhead(secrets, guesses);
    if (outcome.guess !== undefined || outcome.cost >= limit) return outcome;

    const ratedGuesses = rateGuesses(secrets, guesses);
    // Guesses that split a set alike split all its parts alike, so the parts need only these.
    const distinct = ratedGuesses.map(({ guess }) => guess);
    const withinLimit = ratedGuesses.filter(({ bound }) => bound < limit);
    const { smallSet, width } = this.#effort;
    let best = limit;
    for (const { guess, bound } of secrets.length <= smallSet ? ranked(withinLimit) : shortlist(withinLimit, width)) {
      if (best === outcome.cost) break;
      const cost = bound < best ? this.#costAfter(guess, secrets, distinct, best) : bound;
      if (cost < best) [best, outcome.guess] = [cost, guess];
    }
    outcome.cost = best;
    return outcome;
  }

  /** What is known of a set, after looking at most one move ahead. */
  #lookAhead(secrets: Codes, guesses: Codes): Outcome {
    const hash = hashOf(secrets);
    const outcome = this.#memo.get(hash) ?? solveDirectly(secrets) ?? { cost: boundOf(secrets, guesses) };
    this.#memo.set(hash, outcome);
    return outcome;
  }

  /** The cost with this guess first, or some number from `limit` up if it is no less. Cheap bounds go first. */
  #costAfter(guess: number, secrets: Codes, guesses: Codes, limit: number): number {
    const parts = partsOf(secrets, guess).filter((part) => part.length > 0);
    parts.sort((a, b) => b.length - a.length);
    const costs = parts.map((part) => this.#memo.get(hashOf(part))?.cost ?? 2 * part.length - 1);
    let total = costs.reduce((sum, cost) => sum + cost, secrets.length);
    for (const deeply of [false, true]) {
      for (let i = 0; i < parts.length && total < limit; i++) {
        const others = total - costs[i];
        costs[i] = (deeply ? this.explore(parts[i], guesses, limit - others) : this.#lookAhead(parts[i], guesses)).cost;
        total = others + costs[i];
      }
    }
    return total;
  }
}
