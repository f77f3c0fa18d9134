// Frozen, since it decides which puzzle a seed gives: what it eliminates for a unique loop. Free: the BUG.

import { candidateOf, choiceOf } from "./choices.ts";
import type { Pattern } from "./deduction-log.ts";
import { ALL, CELL_AT, cellsAt, HOUSE_SET, lowest, membersOf, PEER_AT, SIZE } from "./geometry.ts";
import type { Round } from "./round.ts";

/**
 * Cells that, held to two digits each, could swap them all and give a second solution. The puzzle has only one, so one
 * of their other candidates, the extras, is true. Unique loops and the BUG draw the same four conclusions from that.
 */
export class DeadlyPattern {
  readonly cells = new Uint8Array(81);
  /** For each of `cells`, its two digits. */
  readonly pairs = new Uint16Array(81);
  size = 0;
  private readonly kind: "unique_loop" | "bug";
  /** The guardians, which are the cells that have extras; their pairs; and the union of those extras. */
  private readonly guardians = new Uint8Array(81);
  private readonly guardianPairs = new Uint16Array(81);
  private guardianCount = 0;
  private extras = 0;

  constructor(kind: "unique_loop" | "bug") {
    this.kind = kind;
  }

  /**
   * Eliminates what would complete the pattern. The first penalty is for type 1, and the second for the other types.
   */
  avoid(round: Round, plain: number, further: number): void {
    const { notes } = round.marks;
    let shared = -1;
    this.guardianCount = 0;
    this.extras = 0;
    for (let at = 0; at < this.size; at++) {
      const cell = this.cells[at];
      if (notes[cell] === this.pairs[at]) continue;
      this.extras |= notes[cell] ^ this.pairs[at];
      this.guardianPairs[this.guardianCount] = this.pairs[at];
      this.guardians[this.guardianCount++] = cell;
      shared &= HOUSE_SET[cell];
    }
    if (this.guardianCount === 0) return;
    if (this.guardianCount === 1) {
      round.eliminate(this.guardians[0], this.guardianPairs[0]);
      round.conclude(plain)?.because({ ...this.pattern(notes, 1), cell: this.guardians[0] });
      return;
    }
    if (SIZE[this.extras] === 1) this.oneExtraDigit(round, further);
    for (let rest = shared; rest; rest &= rest - 1) {
      if (SIZE[this.extras] > 1) this.extrasAsOneCell(round, lowest(rest), further);
      if (this.guardianCount === 2) this.lockedDigit(round, lowest(rest), further);
    }
  }

  /** Type 2: the extras are all one digit, which leaves the cells that see them all. */
  private oneExtraDigit(round: Round, penalty: number): void {
    const { guardians, guardianCount, extras } = this;
    for (let at = guardians[0] * 20; at < guardians[0] * 20 + 20; at++) {
      const cell = PEER_AT[at];
      let seen = 1;
      while (seen < guardianCount && cell !== guardians[seen] && HOUSE_SET[cell] & HOUSE_SET[guardians[seen]]) seen++;
      if (seen === guardianCount) round.eliminate(cell, extras);
    }
    round.conclude(penalty)?.because({ ...this.pattern(round.marks.notes, 2), digit: lowest(extras) });
  }

  /** Type 3: the extras lie in one house, where they act as one cell of a naked set. */
  private extrasAsOneCell(round: Round, house: number, penalty: number): void {
    const { notes } = round.marks;
    const guardians = this.guardianPlaces(house);
    let others = 0;
    for (let place = 0; place < 9; place++) if (notes[CELL_AT[house * 9 + place]]) others |= 1 << place;
    const blanks = SIZE[others];
    others &= ~guardians;
    for (let places = others; places; places = (places - 1) & others) {
      let digits = this.extras;
      for (let rest = places; rest; rest &= rest - 1) digits |= notes[CELL_AT[house * 9 + lowest(rest)]];
      const size = SIZE[digits];
      if (size !== SIZE[places] + 1) continue;
      // In a loop, a set that takes most of the house rates as the hidden set that it leaves, which holds the pair.
      const asHidden = this.kind === "unique_loop" && size * 2 > blanks;
      if (asHidden && digits & this.pairs[0]) continue;
      round.eliminateIn(house, ALL & ~guardians & ~places, digits);
      round.conclude(penalty + (asHidden ? blanks - size - 2 : size - 1))?.because({
        ...this.pattern(notes, 3, cellsAt(house, places)),
        house,
        subset: { cells: cellsAt(house, places), digits: membersOf(digits) },
      });
    }
  }

  /** Type 4: two cells have extras, and one of them must take a digit of both pairs. The other takes an extra. */
  private lockedDigit(round: Round, house: number, penalty: number): void {
    const { guardians, guardianPairs } = this;
    for (let rest = guardianPairs[0] & guardianPairs[1]; rest; rest &= rest - 1) {
      const digit = lowest(rest);
      const choice = choiceOf(house, digit);
      if (SIZE[round.marks.options()[choice]] !== 2) continue;
      round.eliminate(guardians[0], guardianPairs[0] ^ (1 << digit));
      round.eliminate(guardians[1], guardianPairs[1] ^ (1 << digit));
      round.conclude(penalty)?.because({ ...this.pattern(round.marks.notes, 4, [choice]), house, digit });
    }
  }

  private guardianPlaces(house: number): number {
    let places = 0;
    for (let place = 0; place < 9; place++) {
      for (let at = 0; at < this.guardianCount; at++)
        if (CELL_AT[house * 9 + place] === this.guardians[at]) places |= 1 << place;
    }
    return places;
  }

  private pattern(notes: Uint16Array, type: 1 | 2 | 3 | 4, furtherBasis: number[] = []): Pattern {
    const cells = [...this.cells.subarray(0, this.size)].sort((a, b) => a - b);
    const extras = [...this.guardians.subarray(0, this.guardianCount)].flatMap((cell, at) =>
      membersOf(notes[cell] ^ this.guardianPairs[at]).map((digit) => candidateOf(cell, digit)),
    );
    return {
      technique: `${this.kind}_${type}`,
      basis: [...cells, ...furtherBasis],
      cells,
      extras: extras.sort((a, b) => a - b),
      ...(this.kind === "unique_loop" && { digits: membersOf(this.pairs[0]) }),
    };
  }
}
