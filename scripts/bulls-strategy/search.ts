import { boundOf, hashOf, type Prospect, survey } from "./bounds.ts";
import { type Codes, partsOf, SCORE_TABLE, SCORES } from "./classic.ts";

/** The cost of a set is the number of guesses that its secrets take together. Without a guess it is a lower bound. */
interface Finding {
  cost: number;
  guess?: number;
}

/**
 * Settles a set in which some secret, as a guess, tells all the others apart, or all but two.
 * That costs 2n − 1 or 2n, and a guess that cannot win costs at least 2n.
 */
function settleAtOnce(secrets: Codes): Finding | undefined {
  if (secrets.length > SCORES.length + 1) return undefined;
  const clashes = secrets.map((guess) => secrets.length - new Set(secrets.map((s) => SCORE_TABLE[s][guess])).size);
  const fewest = Math.min(...clashes);
  return fewest > 1 ? undefined : { cost: 2 * secrets.length - 1 + fewest, guess: secrets[clashes.indexOf(fewest)] };
}

const ranked = (prospects: Prospect[]): Prospect[] => prospects.sort((a, b) => a.estimate - b.estimate);

/** The most promising guesses, one of each shape. */
function shortlist(prospects: readonly Prospect[], width: number): Prospect[] {
  const byShape = new Map<number, Prospect>();
  for (const prospect of prospects) if (!byShape.has(prospect.shape)) byShape.set(prospect.shape, prospect);
  return ranked([...byShape.values()]).slice(0, width);
}

interface Effort {
  /** Every guess is tried on a set up to this size. */
  readonly smallSet: number;
  /** How many are tried on a larger one. */
  readonly width: number;
}

/** A memoised branch and bound. */
export class Search {
  readonly #findings = new Map<number, Finding>();
  readonly #effort: Effort;

  constructor(effort: Effort) {
    this.#effort = effort;
  }

  /** The cheapest way found to play a set, unless it would cost `limit` or more. */
  explore(secrets: Codes, guesses: Codes, limit = Number.POSITIVE_INFINITY): Finding {
    const finding = this.#glance(secrets, guesses);
    if (finding.guess !== undefined || finding.cost >= limit) return finding;

    const prospects = survey(secrets, guesses);
    // Guesses that split a set alike split all its parts alike, so the parts need only these.
    const distinct = prospects.map(({ guess }) => guess);
    const hopeful = prospects.filter(({ bound }) => bound < limit);
    const { smallSet, width } = this.#effort;
    let best = limit;
    for (const { guess, bound } of secrets.length <= smallSet ? ranked(hopeful) : shortlist(hopeful, width)) {
      if (best === finding.cost) break;
      const cost = bound < best ? this.#costAfter(guess, secrets, distinct, best) : bound;
      if (cost < best) [best, finding.guess] = [cost, guess];
    }
    finding.cost = best;
    return finding;
  }

  /** What is known of a set, after looking at most one move ahead. */
  #glance(secrets: Codes, guesses: Codes): Finding {
    const hash = hashOf(secrets);
    const finding = this.#findings.get(hash) ?? settleAtOnce(secrets) ?? { cost: boundOf(secrets, guesses) };
    this.#findings.set(hash, finding);
    return finding;
  }

  /** The cost with this guess first, or some number from `limit` up if it is no less. Cheap bounds go first. */
  #costAfter(guess: number, secrets: Codes, guesses: Codes, limit: number): number {
    const parts = partsOf(secrets, guess).filter((part) => part.length > 0);
    parts.sort((a, b) => b.length - a.length);
    const costs = parts.map((part) => this.#findings.get(hashOf(part))?.cost ?? 2 * part.length - 1);
    let total = costs.reduce((sum, cost) => sum + cost, secrets.length);
    for (const deeply of [false, true]) {
      for (let i = 0; i < parts.length && total < limit; i++) {
        const others = total - costs[i];
        costs[i] = (deeply ? this.explore(parts[i], guesses, limit - others) : this.#glance(parts[i], guesses)).cost;
        total = others + costs[i];
      }
    }
    return total;
  }
}
