import { type Budget, type CandidatePlay, Hand, type Play, playOf } from "./hand.ts";

/** The transposition table is cleared at this many entries, about 150 MB. No HTTP request gets so far. */
const MOST_KNOWN = 4_000_000;

/** The side to move, the other side, and the play to beat. */
export interface Turn {
  readonly hand: Hand;
  readonly other: Hand;
  readonly previous: Play | null;
}

/** A play, or null for a pass. */
export type Move = Play | null;

const beats = (play: Play, previous: Play): boolean =>
  play.kind === previous.kind ? play.rank > previous.rank : play.explodes && previous.type !== "rocket";

/** Every legal move, with a pass last. */
export const movesAt = ({ hand, previous }: Turn): Move[] =>
  previous ? [...hand.plays.filter((play) => beats(play, previous)), null] : hand.plays;

/** False for an illegal play, and for a single or pair if a lower one is legal too and allows the same replies. */
function isWorthTrying({ play, lower }: CandidatePlay, other: Hand, previous: Play | null): boolean {
  if (previous && !beats(play, previous)) return false;
  if (lower <= (previous?.rank ?? -1)) return true;
  const between = (2 << play.rank) - (2 << lower);
  return ((play.type === "solo" ? other.singles : other.pairs) & between) !== 0;
}

/** The legal moves, without the plays that do no better than the same type with lower cards. A pass is last. */
export function movesWorthTrying({ hand, other, previous }: Turn): Move[] {
  const plays = hand.choices.filter((choice) => isWorthTrying(choice, other, previous)).map(({ play }) => play);
  return previous ? [...plays, null] : plays;
}

/** The legal play of the whole hand, if there is one. It takes no search, so it is right after the steps have run out. */
export const goingOut = (turn: Turn): Move => movesAt(turn).find((move) => move?.index === turn.hand.index) ?? null;

export const after = ({ hand, other }: Turn, move: Move): Turn => ({
  hand: other,
  other: move ? hand.without(move) : hand,
  previous: move,
});

/**
 * Solves the positions that two open hands can lead to, exactly: a depth-first AND/OR search with a transposition
 * table. It shares nothing with any other solver, so the same questions always take the same steps.
 *
 * @example
 * const solver = new Solver("5TTJJQQ", "22", 100_000);
 * const winning = movesAt(solver.first).filter((move) => solver.winsWith(solver.first, move));
 * if (!solver.gaveUp) winning.map((move) => move?.ranks);
 */
export class Solver implements Budget {
  /** The steps that are left. */
  steps: number;
  readonly first: Turn;
  #known = 0;

  constructor(hand: string, against: string, steps = Number.POSITIVE_INFINITY, previous?: string) {
    this.steps = steps;
    this.first = {
      hand: Hand.of(hand, this),
      other: Hand.of(against, this),
      previous: previous ? playOf(previous) : null,
    };
  }

  /** Have the steps run out? From then on its answers mean nothing. */
  get gaveUp(): boolean {
    return this.steps < 0;
  }

  /** Does the side to move win by force? */
  wins({ hand, other, previous }: Turn): boolean {
    return !other.isEmpty && this.#wins(hand, other, previous);
  }

  /** Does the side that makes this move then win by force? */
  winsWith(turn: Turn, move: Move): boolean {
    return !this.wins(after(turn, move));
  }

  #wins(hand: Hand, other: Hand, previous: Play | null): boolean {
    if (--this.steps < 0) return true;
    const { choices } = hand;
    let first = 0;
    if (previous) {
      while (first < choices.length && !beats(choices[first].play, previous)) first++;
      if (first === choices.length) return !this.#wins(other, hand, null);
    }
    if (choices[first].rest.isEmpty) return true;

    // An index is under 2¹⁸, a kind under 2⁸ and a rank under 2⁴, so the key is a small integer.
    const key = (other.index << 12) | (previous ? (previous.kind << 4) | previous.rank : 0);
    const known = hand.known?.get(key);
    if (known !== undefined) return known;

    let wins = false;
    for (let i = first; i < choices.length && !wins; i++) {
      const choice = choices[i];
      if (isWorthTrying(choice, other, previous)) wins = !this.#wins(other, choice.rest, choice.play);
    }
    if (previous && !wins) wins = !this.#wins(other, hand, null);

    if (++this.#known % MOST_KNOWN === 0) for (const side of [hand, other]) side.forget();
    hand.known ??= new Map();
    hand.known.set(key, wins);
    return wins;
  }
}
