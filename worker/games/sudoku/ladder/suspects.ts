import { candidateOf } from "./choices.ts";
import { lowest } from "./masks.ts";
import type { Round } from "./round.ts";

/** The candidates that a chain might refute: all that are marked, less those known to be true. */
export function suspects({ marks, solution }: Round): number[] {
  const candidates: number[] = [];
  for (let cell = 0; cell < 81; cell++) {
    const truth = solution ? 1 << (solution[cell] - 1) : 0;
    for (let rest = marks.notes[cell] & ~truth; rest; rest &= rest - 1)
      candidates.push(candidateOf(cell, lowest(rest)));
  }
  return candidates;
}
