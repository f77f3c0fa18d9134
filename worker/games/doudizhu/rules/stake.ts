// What a deal is played for, and who pays whom.

import { explodes } from "../../../cards/combinations.ts";
import type { MoveRecord, View } from "../schemas.ts";

/** The stake is the bid, doubled once for each of the others. */
export interface StakeParts {
  readonly bid: number;
  readonly robs: number;
  /** The bombs and rockets that were played. */
  readonly bombs: number;
  readonly spring: View["spring"];
}

export const stakeParts = ({ bid, history, spring }: Pick<View, "bid" | "history" | "spring">): StakeParts => ({
  bid,
  robs: history.filter(({ move }) => move === "rob").length,
  bombs: history.filter(({ type }) => explodes(type)).length,
  spring,
});

export const stakeOf = ({ bid, robs, bombs, spring }: StakeParts): number =>
  bid * 2 ** (robs + bombs + (spring ? 1 : 0));

/** The history is that of a finished game, so its last play is the winner's. */
export function springIn(history: readonly MoveRecord[], landlord: number): View["spring"] {
  const plays = history.filter(({ type }) => type !== null);
  const byLandlord = plays.filter(({ seat }) => seat === landlord).length;
  if (plays.at(-1)?.seat === landlord) return byLandlord === plays.length ? "spring" : null;
  return byLandlord === 1 ? "anti_spring" : null;
}

/** How many stakes a seat wins or loses. A peasant's one is doubled by its own double and by the landlord's. */
export function stakesFor(seat: number, landlord: number, doubled: readonly boolean[]): number {
  if (seat !== landlord) return (doubled[seat] ? 2 : 1) * (doubled[landlord] ? 2 : 1);
  return stakesFor((seat + 1) % 3, landlord, doubled) + stakesFor((seat + 2) % 3, landlord, doubled);
}

/** Each seat's score. */
export const settle = (stake: number, landlord: number, doubled: readonly boolean[], landlordWon: boolean): number[] =>
  [0, 1, 2].map((seat) => ((seat === landlord) === landlordWon ? stake : -stake) * stakesFor(seat, landlord, doubled));
