// What is left of one side's cards, with its plays worked out once. The solver meets each such hand many times.
//
// Counts are packed four bits to a rank, 3 to 10 in `low` and the rest in `high`. A count is at most 4, so the top bit
// of each four is free, and one subtraction tells whether a hand holds a play.

import { RANKS, rankOf, type Tally, tally } from "../../../cards/cards.ts";
import { type Combination, classify, explodes, FORMS, TYPES } from "../../../cards/combinations.ts";
import { playsFrom } from "../../../cards/plays.ts";

interface Packed {
  readonly low: number;
  readonly high: number;
  /** The counts as one mixed-radix number. A rank's base is its count in the side's starting hand, plus one. */
  readonly index: number;
}

export interface Play extends Combination, Packed {
  readonly ranks: string;
  /** Plays of one kind have the same type and length, and beat each other by rank. */
  readonly kind: number;
  readonly explodes: boolean;
  /** A bit for each rank of its body, and for each of its kickers. */
  readonly body: number;
  readonly kickers: number;
}

export interface CandidatePlay {
  readonly play: Play;
  readonly rest: Hand;
  /** For a single or a pair that is in no larger play: the rank of the next lower such single or pair, or −1. */
  readonly lower: number;
}

/** Counts the work done, so that a search can be bounded without a clock. */
export interface Budget {
  steps: number;
}

/** What one side's starting hand shares with all the hands that are left of it. */
interface Side {
  readonly hands: Map<number, Hand>;
  /** Every play, under the lowest rank that it holds. */
  readonly byLowest: readonly Play[][];
  readonly budget: Budget;
}

const TOP_BITS = 0x88888888 | 0;
const within = (part: number, whole: number): boolean => (((whole | TOP_BITS) - part) & TOP_BITS) === TOP_BITS;

function pack(counts: Tally, first: Tally): Packed {
  let [low, high, index] = [0, 0, 0];
  for (let rank = RANKS.length - 1; rank >= 0; rank--) {
    if (rank < 8) low |= counts[rank] << (4 * rank);
    else high |= counts[rank] << (4 * (rank - 8));
    index = index * (first[rank] + 1) + counts[rank];
  }
  return { low, high, index };
}

/** `first` is the starting hand of the side that holds the play. A play that is already on the table needs none. */
export function playOf(ranks: string, first: Tally = tally(ranks)): Play {
  const counts = tally(ranks);
  const { type, rank, run } = classify(counts) as Combination;
  const { low, high, index } = pack(counts, first);
  const body = ((1 << run) - 1) << rank;
  const kickers = counts.reduce((bits, count, held) => (count > 0 ? bits | (1 << held) : bits), 0) & ~body;
  const kind = TYPES.indexOf(type) * 16 + run;
  return { type, rank, run, low, high, index, ranks, kind, explodes: explodes(type), body, kickers };
}

export class Hand implements Packed {
  readonly low: number;
  readonly high: number;
  readonly index: number;
  /** A bit for each rank held at least once, and at least twice. */
  readonly singles: number = 0;
  readonly pairs: number = 0;
  /** The solver's answers for this hand to move. */
  known: Map<number, boolean> | null = null;
  readonly #side: Side;
  #fewestPlays = -1;
  #choices: CandidatePlay[] | null = null;

  private constructor(side: Side, low: number, high: number, index: number) {
    this.low = low;
    this.high = high;
    this.index = index;
    this.#side = side;
    side.hands.set(index, this);
    side.budget.steps -= 2;
    for (let rank = 0; rank < RANKS.length; rank++) {
      const count = this.count(rank);
      if (count > 0) this.singles |= 1 << rank;
      if (count > 1) this.pairs |= 1 << rank;
    }
  }

  /** A side's starting hand. Work on it, and on the hands that are left of it, is charged to the budget. */
  static of(ranks: string, budget: Budget): Hand {
    const counts = tally(ranks);
    const byLowest = counts.map((): Play[] => []);
    for (const play of playsFrom(counts, null)) byLowest[rankOf(play)].push(playOf(play, counts));
    budget.steps -= 20 * byLowest.flat().length;
    const { low, high, index } = pack(counts, counts);
    return new Hand({ hands: new Map(), byLowest, budget }, low, high, index);
  }

  count(rank: number): number {
    return (rank < 8 ? this.low >> (4 * rank) : this.high >> (4 * (rank - 8))) & 7;
  }

  get isEmpty(): boolean {
    return this.index === 0;
  }

  /** Every play that it holds. */
  get plays(): Play[] {
    const held: Play[] = [];
    for (let rank = 0; rank < RANKS.length; rank++) {
      if (!((this.singles >> rank) & 1)) continue;
      const plays = this.#side.byLowest[rank];
      this.#side.budget.steps -= plays.length >> 3;
      for (const play of plays) if (this.#holds(play)) held.push(play);
    }
    return held;
  }

  without(play: Play): Hand {
    const index = this.index - play.index;
    return this.#side.hands.get(index) ?? new Hand(this.#side, this.low - play.low, this.high - play.high, index);
  }

  /** The fewest plays that empty the hand, ignoring the other side. */
  get fewestPlays(): number {
    if (this.#fewestPlays >= 0) return this.#fewestPlays;
    if (this.isEmpty || this.#side.budget.steps < 0) return 0;
    // The lowest card has to go in some play.
    const plays = this.#side.byLowest[31 - Math.clz32(this.singles & -this.singles)];
    this.#side.budget.steps -= plays.length >> 2;
    let fewest = Number.POSITIVE_INFINITY;
    for (const play of plays) if (this.#holds(play)) fewest = Math.min(fewest, this.without(play).fewestPlays);
    this.#fewestPlays = fewest + 1;
    return this.#fewestPlays;
  }

  /** The plays that a search needs to try, the likeliest to win first. */
  get choices(): readonly CandidatePlay[] {
    this.#choices ??= this.#findChoices();
    return this.#choices;
  }

  /** Frees the answers of every hand of this side. */
  forget(): void {
    for (const hand of this.#side.hands.values()) hand.known = null;
  }

  #holds(play: Play): boolean {
    return within(play.low, this.low) && within(play.high, this.high);
  }

  /**
   * A lone single or pair, one that is in no chain and no rocket, is never worse for being higher. So a play is left
   * out if it gives one away as a kicker and keeps a lower one.
   */
  #findChoices(): CandidatePlay[] {
    const { plays } = this;
    this.#side.budget.steps -= 2 * plays.length;
    let tied = 0;
    for (const { run, body, type } of plays) if (run > 1 || FORMS[type].width > 2) tied |= body;
    const loneSingles = this.singles & ~this.pairs & ~tied;
    const lonePairs = this.pairs & ~tied;
    const choices: CandidatePlay[] = [];
    for (const play of plays) {
      const { type, rank, body, kickers } = play;
      if (skipsLower(kickers, loneSingles)) continue;
      if (FORMS[type].kickerWidth === 2 && skipsLower(kickers, lonePairs)) continue;
      const alike = type === "solo" ? loneSingles : type === "pair" ? lonePairs : 0;
      const lower = alike & body ? 31 - Math.clz32(alike & ((1 << rank) - 1)) : -1;
      choices.push({ play, rest: this.without(play), lower });
    }
    return choices.sort(
      (a, b) =>
        a.rest.fewestPlays - b.rest.fewestPlays ||
        b.play.ranks.length - a.play.ranks.length ||
        a.play.rank - b.play.rank,
    );
  }
}

/** Do the kickers take one of these ranks, and leave a lower one? */
function skipsLower(kickers: number, ranks: number): boolean {
  const left = ranks & ~kickers;
  return left !== 0 && (ranks & kickers) > (left & -left);
}
