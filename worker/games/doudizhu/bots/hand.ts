import { ACE, BLACK_JOKER, RANKS, RED_JOKER, type Tally } from "../../../cards/cards.ts";

/** A set of ranks: bit 0 is the 3, bit 14 the red joker. */
export type Ranks = number;

export const UP_TO_ACE: Ranks = (2 << ACE) - 1;
export const JOKERS: Ranks = (1 << BLACK_JOKER) | (1 << RED_JOKER);

/** The size of every set. It is filled 256 at a time, to load quickly: each block is the first plus a constant. */
const SIZES = new Uint8Array(1 << RANKS.length);
for (let ranks = 1; ranks < 256; ranks++) SIZES[ranks] = SIZES[ranks >> 1] + (ranks & 1);
const BLOCKS = Array.from({ length: 8 }, (_, more) => SIZES.slice(0, 256).map((size) => size + more));
for (let high = 1; high < SIZES.length >> 8; high++) SIZES.set(BLOCKS[SIZES[high]], high << 8);

export const sizeOf = (ranks: Ranks): number => SIZES[ranks];
export const lowestOf = (ranks: Ranks): number => 31 - Math.clz32(ranks & -ranks);
export const highestOf = (ranks: Ranks): number => 31 - Math.clz32(ranks);
export const above = (ranks: Ranks, rank: number): Ranks => ranks & (-2 << rank);
export const runFrom = (rank: number, run: number): Ranks => ((1 << run) - 1) << rank;

/** The ranks at which a body of `run` ranks can start. A chain ends at the ace. */
export function startsOf(ranks: Ranks, run: number): Ranks {
  let starts = run > 1 ? ranks & UP_TO_ACE : ranks;
  for (let length = 1; length < run && starts !== 0; length++) starts &= starts >> 1;
  return starts;
}

/**
 * Cards without suits, as four sets: the ranks held at least once, twice, three times and four times.
 * Chains are then runs of bits, and taking cards away moves a rank down through the sets.
 */
export class Hand {
  // Only declared: fields that start out undefined make every new hand slower.
  declare readonly ones: Ranks;
  declare readonly twos: Ranks;
  declare readonly threes: Ranks;
  declare readonly fours: Ranks;
  declare readonly size: number;

  constructor(ones: Ranks, twos: Ranks, threes: Ranks, fours: Ranks) {
    this.ones = ones;
    this.twos = twos;
    this.threes = threes;
    this.fours = fours;
    this.size = SIZES[ones] + SIZES[twos] + SIZES[threes] + SIZES[fours];
  }

  static of(counts: Tally): Hand {
    let [ones, twos, threes, fours] = [0, 0, 0, 0];
    for (let rank = 0; rank < counts.length; rank++) {
      if (counts[rank] > 0) ones |= 1 << rank;
      if (counts[rank] > 1) twos |= 1 << rank;
      if (counts[rank] > 2) threes |= 1 << rank;
      if (counts[rank] > 3) fours |= 1 << rank;
    }
    return new Hand(ones, twos, threes, fours);
  }

  get hasRocket(): boolean {
    return (this.ones & JOKERS) === JOKERS;
  }

  count(rank: number): number {
    const { ones, twos, threes, fours } = this;
    return ((ones >> rank) & 1) + ((twos >> rank) & 1) + ((threes >> rank) & 1) + ((fours >> rank) & 1);
  }

  atLeast(width: number): Ranks {
    if (width <= 2) return width === 1 ? this.ones : this.twos;
    return width === 3 ? this.threes : this.fours;
  }

  equals({ ones, twos, threes, fours }: Hand): boolean {
    return this.ones === ones && this.twos === twos && this.threes === threes && this.fours === fours;
  }

  /** Takes away `width` cards of each of these ranks. */
  without(ranks: Ranks, width: number): Hand {
    let { ones, twos, threes, fours } = this;
    const kept = ~ranks;
    for (let taken = 0; taken < width; taken++) {
      ones &= kept | twos;
      twos &= kept | threes;
      threes &= kept | fours;
      fours &= kept;
    }
    return new Hand(ones, twos, threes, fours);
  }

  /** Of each rank, as many cards as the hand with more. */
  or({ ones, twos, threes, fours }: Hand): Hand {
    return new Hand(this.ones | ones, this.twos | twos, this.threes | threes, this.fours | fours);
  }

  plus({ ones, twos, threes, fours }: Hand): Hand {
    return new Hand(
      this.ones | ones,
      this.twos | (this.ones & ones) | twos,
      this.threes | (this.twos & ones) | (this.ones & twos) | threes,
      this.fours | (this.threes & ones) | (this.twos & twos) | (this.ones & threes) | fours,
    );
  }
}
