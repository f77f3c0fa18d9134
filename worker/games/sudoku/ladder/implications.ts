// Free to change: used only from 5.0 up, where the ladder decides no seed's puzzle.

import { CANDIDATE_AT, CANDIDATES, CHOICE_AT, CHOICES, OPTION_BIT } from "./choices.ts";
import { lowest, SIZE } from "./geometry.ts";

/** Sets of the kinds of choice, in the order of `CHOICE_AT`. */
export const IN_CELL = 0b0001;
export const IN_HOUSE = 0b1110;

// Each choice gives at most two strong links, and a candidate has eight rivals in each of its four choices.
const MOST_EDGES = CHOICES * 2 * 32;

/**
 * What each true candidate forces in two moves. Its rivals are false (a weak link), and where one of those was one of
 * just two options, the other is true (a strong link). The edges of a candidate run from `start[candidate]` to the next's.
 */
export class Implications {
  readonly start = new Uint16Array(CANDIDATES + 1);
  /** For each edge, the rival that becomes false and the candidate that becomes true. */
  readonly via = new Uint16Array(MOST_EDGES);
  readonly to = new Uint16Array(MOST_EDGES);
  /** For each choice, its options that have a strong link. */
  private readonly linked = new Uint16Array(CHOICES);
  /** Up to four for each candidate, from `candidate * 4`. */
  private readonly partners = new Uint16Array(CANDIDATES * 4);
  private readonly partnerCount = new Uint8Array(CANDIDATES);

  /** Uses weak and strong links in these kinds of choice. Gives the number of edges. */
  build(options: Uint16Array, weak: number, strong: number): number {
    this.linked.fill(0);
    this.partnerCount.fill(0);
    for (let choice = 0; choice < CHOICES; choice++) {
      if (SIZE[options[choice]] !== 2 || (strong & (choice < 81 ? IN_CELL : IN_HOUSE)) === 0) continue;
      const one = CANDIDATE_AT[choice * 9 + lowest(options[choice])];
      const other = CANDIDATE_AT[choice * 9 + 31 - Math.clz32(options[choice])];
      this.link(one, other);
      this.link(other, one);
    }
    let edges = 0;
    for (let cell = 0, candidate = 0; cell < 81; cell++) {
      for (let digit = 0; digit < 9; digit++, candidate++) {
        this.start[candidate] = edges;
        if (options[cell] & (1 << digit)) edges = this.addEdges(candidate, weak, edges);
      }
    }
    this.start[CANDIDATES] = edges;
    return edges;
  }

  private link(candidate: number, partner: number): void {
    const count = this.partnerCount[candidate];
    // Two cells may be a digit's only places in both a line and a box.
    for (let at = 0; at < count; at++) if (this.partners[candidate * 4 + at] === partner) return;
    this.partners[candidate * 4 + this.partnerCount[candidate]++] = partner;
    for (let slot = candidate * 4; slot < candidate * 4 + 4; slot++) this.linked[CHOICE_AT[slot]] |= OPTION_BIT[slot];
  }

  private addEdges(candidate: number, weak: number, first: number): number {
    const { linked, partners, partnerCount, via, to } = this;
    let edges = first;
    for (let kinds = weak; kinds; kinds &= kinds - 1) {
      const slot = candidate * 4 + lowest(kinds);
      const choice = CHOICE_AT[slot];
      for (let rest = linked[choice] & ~OPTION_BIT[slot]; rest; rest &= rest - 1) {
        const rival = CANDIDATE_AT[choice * 9 + lowest(rest)];
        for (let at = rival * 4, end = at + partnerCount[rival]; at < end; at++) {
          if (partners[at] === candidate) continue;
          via[edges] = rival;
          to[edges++] = partners[at];
        }
      }
    }
    return edges;
  }
}
