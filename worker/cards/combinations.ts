import { ACE, BLACK_JOKER, RED_JOKER, type Tally } from "./cards.ts";

/** A combination is a body of consecutive ranks, each the same number of times, and perhaps kickers. */
export interface Form {
  /** Cards of each rank in the body. */
  readonly width: number;
  /** The fewest and the most ranks in the body. */
  readonly runs: readonly [number, number];
  /** Kickers for each rank of the body, and cards in each kicker. */
  readonly kickers: number;
  readonly kickerWidth: number;
}

const form = (width: number, shortest: number, longest: number, kickers = 0, kickerWidth = 0): Form => ({
  width,
  runs: [shortest, longest],
  kickers,
  kickerWidth,
});

/** No play is longer than the landlord's 20 cards. */
export const FORMS = {
  solo: form(1, 1, 1),
  pair: form(2, 1, 1),
  trio: form(3, 1, 1),
  trio_solo: form(3, 1, 1, 1, 1),
  trio_pair: form(3, 1, 1, 1, 2),
  solo_chain: form(1, 5, 12),
  pair_chain: form(2, 3, 10),
  trio_chain: form(3, 2, 6),
  trio_solo_chain: form(3, 2, 5, 1, 1),
  trio_pair_chain: form(3, 2, 4, 1, 2),
  four_two_solo: form(4, 1, 1, 2, 1),
  four_two_pair: form(4, 1, 1, 2, 2),
  bomb: form(4, 1, 1),
  rocket: form(1, 2, 2),
} as const;

export type CombinationType = keyof typeof FORMS;
export const TYPES = Object.keys(FORMS) as CombinationType[];

export interface Combination {
  readonly type: CombinationType;
  /** The lowest rank of the body. */
  readonly rank: number;
  /** How many ranks the body has. */
  readonly run: number;
}

/** Chains run from 3 to A, and the jokers make the rocket. */
export function hasRoom({ type, rank, run }: Combination): boolean {
  return type === "rocket" ? rank === BLACK_JOKER : run === 1 || rank + run - 1 <= ACE;
}

/** May this many cards of a rank be among the kickers? Both jokers together may not, which the callers check. */
export function mayKick({ type, rank, run }: Combination, kicker: number, count: number): boolean {
  if (kicker >= rank && kicker < rank + run) return false;
  if (FORMS[type].kickerWidth === 2) return count === 2;
  const lengthensPlane = count === 3 && kicker <= ACE && (kicker === rank - 1 || kicker === rank + run);
  return count < 4 && !lengthensPlane;
}

function isMadeOf(combination: Combination, counts: Tally): boolean {
  const { type, rank, run } = combination;
  const fits = (count: number, other: number): boolean =>
    other >= rank && other < rank + run ? count === FORMS[type].width : !count || mayKick(combination, other, count);
  const holdsRocket = counts[BLACK_JOKER] > 0 && counts[RED_JOKER] > 0;
  return hasRoom(combination) && holdsRocket === (type === "rocket") && counts.every(fits);
}

/** The combination that these cards make, if any. There is never more than one. */
export function classify(counts: Tally): Combination | null {
  const size = counts.reduce((sum, count) => sum + count);
  for (const type of TYPES) {
    const { width, runs, kickers, kickerWidth } = FORMS[type];
    const run = size / (width + kickers * kickerWidth);
    if (!Number.isInteger(run) || run < runs[0] || run > runs[1]) continue;
    for (let rank = counts.indexOf(width); rank >= 0; rank = counts.indexOf(width, rank + 1)) {
      if (isMadeOf({ type, rank, run }, counts)) return { type, rank, run };
    }
  }
  return null;
}

/** Bombs and the rocket beat other types, and double the stake. */
export const explodes = (type: CombinationType | null): boolean => type === "bomb" || type === "rocket";

export function beats(play: Combination, previous: Combination): boolean {
  if (play.type === previous.type) return play.run === previous.run && play.rank > previous.rank;
  return explodes(play.type) && previous.type !== "rocket";
}
