import type { Technique } from "../rules/steps.ts";
import { CANDIDATE_AT, candidateOf, cellOf, digitOf } from "./choices.ts";
import { membersOf } from "./geometry.ts";

/** What a technique saw. From `cells` on, these are a step's `args`, with numbers for names. */
export interface Pattern {
  technique: Technique;
  /** The choices whose remaining options the argument counts on. */
  basis: number[];
  /**
   * The deduction holds no matter which of its digits its cells still have, so it needs no earlier removal of those.
   */
  loose?: true;
  cells: number[];
  cell?: number;
  digit?: number;
  digits?: number[];
  house?: number;
  houses?: number[];
  covers?: number[];
  extras?: number[];
  subset?: { cells: number[]; digits: number[] };
  /** By turns false and true, starting with false. A true node has the house that forces it, unless its cell does. */
  chain?: { cells: number[]; digit: number; house?: number }[];
  forced?: { candidate: number; house?: number }[];
}

export interface Deduction {
  readonly pattern: Pattern;
  readonly rating: number;
  /** The candidates that earlier deductions must have removed for this one to hold. */
  readonly needs: number[];
  /** The candidates that its text mentions, which no step before it should remove. */
  readonly names: number[];
  /** The candidates that it rules out, even those that an earlier deduction ruled out too. */
  readonly removes: number[];
  /** The candidate that it proves, if it is a single. */
  readonly places: number | undefined;
}

export const isMarked = (notes: Uint16Array, candidate: number): boolean =>
  (notes[cellOf(candidate)] & (1 << digitOf(candidate))) !== 0;

function allowsFor({ loose, cells, digit, digits }: Pattern, candidate: number): boolean {
  return loose === true && cells.includes(cellOf(candidate)) && (digits ?? [digit]).includes(digitOf(candidate));
}

/** Records the deductions made on the way to a hint. Grading has no log, and so builds no pattern. */
export class DeductionLog {
  readonly deductions: Deduction[] = [];
  private readonly notes: Uint16Array;
  private readonly firstNotes: Uint16Array;
  private rating = 0;
  private removes: number[] = [];
  private places: number | undefined;

  /** Watches these notes. Candidates that are gone already follow from the grid, and need no deduction. */
  constructor(notes: Uint16Array) {
    this.notes = notes;
    this.firstNotes = notes.slice();
  }

  get hasPlacement(): boolean {
    return this.places !== undefined;
  }

  /** Forgets all but these deductions, of which none places a digit. */
  resume(kept: readonly Deduction[]): void {
    this.deductions.splice(0, this.deductions.length, ...kept);
    this.places = undefined;
  }

  /** Starts an entry, which `because` completes. */
  open(rating: number, places?: number): this {
    this.rating = rating;
    this.removes = [];
    this.places = places;
    return this;
  }

  eliminate(cell: number, digits: number): void {
    for (const digit of membersOf(digits & this.firstNotes[cell])) this.removes.push(candidateOf(cell, digit));
  }

  because(pattern: Pattern): void {
    const { rating, removes, places } = this;
    const needs: number[] = [];
    const names = pattern.forced?.map(({ candidate }) => candidate) ?? [];
    for (const choice of pattern.basis) {
      for (let option = 0; option < 9; option++) {
        const candidate = CANDIDATE_AT[choice * 9 + option];
        const gone = places === undefined ? !isMarked(this.notes, candidate) : candidate !== places;
        if (gone && isMarked(this.firstNotes, candidate) && !allowsFor(pattern, candidate)) needs.push(candidate);
        if (!gone && !pattern.loose && !pattern.forced) names.push(candidate);
      }
    }
    this.deductions.push({ pattern, rating, needs, names, removes, places });
  }
}
