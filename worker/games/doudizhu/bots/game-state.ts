import { type Choice, PAIR, PASS, type Play, SOLO } from "./choices.ts";
import type { Split } from "./split.ts";

/** Roles in the order of play. The second peasant plays just before the landlord. */
export const LANDLORD = 0;
export const FIRST_PEASANT = 1;
export const SECOND_PEASANT = 2;

export interface Player {
  readonly split: Split;
  /** The singles (bits 0 to 14) and pairs (bits 15 to 27) of opponents that this player has passed on. */
  readonly declined: number;
}

/** A game with perfect information: all three hands are filled in. It is seen from the player who is to move. */
export interface GameState {
  readonly role: number;
  readonly mover: Player;
  readonly next: Player;
  readonly last: Player;
  readonly previous: Play | null;
  /** Whether `last` has passed on `previous`, which is then the play of `next`. */
  readonly passed: boolean;
  /** The least number of bombs in the deal. */
  readonly bombs: number;
}

export const PAIRS_DECLINED = 15;

export const opening = ([mover, next, last]: readonly Split[], bombs: number): GameState => ({
  role: LANDLORD,
  mover: { split: mover, declined: 0 },
  next: { split: next, declined: 0 },
  last: { split: last, declined: 0 },
  previous: null,
  passed: false,
  bombs,
});

export const followsPartner = ({ role, previous, passed }: GameState): boolean =>
  previous !== null && role === (passed ? FIRST_PEASANT : SECOND_PEASANT);

/** The most cards that an opponent of the mover holds. */
export function opponentsMost({ role, next, last }: GameState): number {
  if (role === LANDLORD) return Math.max(next.split.hand.size, last.split.hand.size);
  return (role === FIRST_PEASANT ? last : next).split.hand.size;
}

/** The fewest cards that an opponent of the mover holds. */
export function opponentsLeast(state: GameState): number {
  const { role, next, last } = state;
  return role === LANDLORD ? Math.min(next.split.hand.size, last.split.hand.size) : opponentsMost(state);
}

export const goesOut = (choice: Choice): boolean => choice.rest.hand.ones === 0;

/** What passing on a play adds to `declined`. */
export function declining({ kind, rank }: Play): number {
  if (kind === SOLO) return 1 << rank;
  return kind === PAIR ? 1 << (PAIRS_DECLINED + rank) : 0;
}

export function after(state: GameState, choice: Choice): GameState {
  const { role, mover, next, last, previous, passed, bombs } = state;
  const passes = choice.kind === PASS;
  const declined = passes && previous && !followsPartner(state) ? declining(previous) : 0;
  return {
    role: (role + 1) % 3,
    mover: next,
    next: last,
    last: { split: choice.rest, declined: mover.declined | declined },
    previous: passes ? (passed ? null : previous) : choice,
    passed: passes && !passed,
    bombs,
  };
}
