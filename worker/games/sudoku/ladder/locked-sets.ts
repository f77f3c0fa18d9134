import { SIZE } from "./geometry.ts";

/**
 * Finds locked sets: among nine masks, `size` of them that have only `size` members between them. Naked sets, hidden
 * sets and fish are all that, over different masks. With `spare`, finds sets that have that many members more.
 */
export class LockedSets {
  /** Filled by the caller. */
  readonly masks = new Uint16Array(9);
  /** For each set found, which of the masks it takes, and their union. */
  readonly picks = new Uint16Array(126);
  readonly unions = new Uint16Array(126);
  private readonly usable = new Uint8Array(9);
  private usableCount = 0;
  private found = 0;
  private members = 0;

  /** Gives the number of sets. Masks with fewer than two members are settled or singles, and take no part. */
  find(size: number, spare = 0): number {
    const { masks, usable } = this;
    const members = size + spare;
    let count = 0;
    let open = 0;
    for (let index = 0; index < 9; index++) {
      const length = SIZE[masks[index]];
      usable[count] = index;
      // Without branches, as these tests are too irregular to predict: 2 <= length <= members, and length > 0.
      count += ((1 - length) & (length - members - 1)) >>> 31;
      open += -length >>> 31;
    }
    // A set of all the open masks says nothing.
    if (count < size || open === size) return 0;
    this.usableCount = count;
    this.members = members;
    this.found = 0;
    this.extend(0, size, 0, 0);
    return this.found;
  }

  private extend(from: number, wanted: number, pick: number, union: number): void {
    for (let at = from; at <= this.usableCount - wanted; at++) {
      const index = this.usable[at];
      const wider = union | this.masks[index];
      if (SIZE[wider] > this.members) continue;
      if (wanted > 1) this.extend(at + 1, wanted - 1, pick | (1 << index), wider);
      else if (SIZE[wider] === this.members) {
        this.picks[this.found] = pick | (1 << index);
        this.unions[this.found++] = wider;
      }
    }
  }
}
