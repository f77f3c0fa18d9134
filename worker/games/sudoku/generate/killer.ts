// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import type { Random } from "../../../kit/random.ts";
import { deduce, type Tier } from "../logic/deduce.ts";
import { Notes } from "../logic/notes.ts";
import type { Cage, Shape } from "../rules/shape.ts";
import { isConnected, neighboursIn } from "./regions.ts";

const LARGEST = 5;

/** A full grid that is being cut into cages. */
export class CageCutter {
  readonly notes: Notes;
  /** The cells of each cage, in reading order. The cages are in the order of their first cells. */
  parts: number[][] = [];
  readonly #solution: Uint8Array;
  readonly #neighbours: number[][];
  readonly #random: Random;

  constructor(shape: Shape, solution: Uint8Array, random: Random) {
    this.notes = new Notes(shape);
    this.#solution = solution;
    this.#neighbours = neighboursIn(shape);
    this.#random = random;
  }

  get cages(): Cage[] {
    return this.parts.map((cells) => ({ sum: cells.reduce((sum, cell) => sum + this.#solution[cell], 0), cells }));
  }

  /** Grows cages one after another, each to a size that is drawn from the list, or as far as it can. */
  cut(sizes: readonly number[]): void {
    const isFree = this.#neighbours.map(() => true);
    const freeBeside = (cell: number): number[] => this.#neighbours[cell].filter((other) => isFree[other]);
    const parts: number[][] = [];
    for (const first of this.notes.shape.cells) {
      if (!isFree[first]) continue;
      const part = [first];
      isFree[first] = false;
      for (const size = this.#random.pick(sizes); part.length < size; ) {
        const next = part.flatMap(freeBeside).filter((cell) => this.#lacksDigitOf(part, cell));
        if (next.length === 0) break;
        // A cell that would be left alone comes first.
        part.push(next.find((cell) => freeBeside(cell).length === 0) ?? this.#random.pick(next));
        isFree[part[part.length - 1]] = false;
      }
      parts.push(part);
    }
    this.parts = [];
    this.#replace([], parts);
    this.joinLoneCells(() => true);
  }

  /** Do the rules solve the puzzle without any givens? */
  isSolvedBy(tier: Tier): boolean {
    this.notes.setCages(this.cages);
    this.notes.load(new Uint8Array(this.#solution.length));
    return deduce(this.notes, tier);
  }

  /** Wherever the rules get stuck, cuts a cage in two and lets them go on, until the grid is full. */
  splitUntilSolved(tier: Tier): void {
    const { notes } = this;
    for (let isSolved = this.isSolvedBy(tier); !isSolved; isSolved = deduce(notes, tier)) {
      const open = this.parts.filter((part) => notes.marked(part).length > 1);
      const largest = Math.max(...open.map((part) => part.length));
      const part = this.#random.pick(open.filter(({ length }) => length === largest));
      this.#replace([part], this.#random.pick(this.#halvesOf(part)));
      notes.setCages(this.cages);
    }
  }

  /** The ways to cut a cage into connected halves that each have an empty cell: if it can, with no lone cell. */
  #halvesOf(part: number[]): number[][][] {
    const ways: number[][][] = [];
    for (let set = 1; set < 1 << (part.length - 1); set++) {
      const halves = [0, 1].map((side) => part.filter((_, at) => ((set >> at) & 1) === side));
      if (halves.every((half) => isConnected(half, this.#neighbours) && this.notes.marked(half).length > 0))
        ways.push(halves);
    }
    const even = ways.filter((halves) => halves.every((half) => half.length > 1));
    return even.length > 0 ? even : ways;
  }

  /** Joins each one-cell cage to its smallest neighbour for which `test` still passes. True if it joined any. */
  joinLoneCells(test: () => boolean, mostTests = Infinity): boolean {
    const { length } = this.parts;
    let tests = 0;
    for (const cell of this.notes.shape.cells) {
      const before = this.parts;
      const lone = before.find((part) => part[0] === cell && part.length === 1);
      if (!lone) continue;
      const hosts = before.filter((part) => this.#canJoin(part, lone));
      for (const host of hosts.sort((a, b) => a.length - b.length)) {
        if (tests++ >= mostTests) break;
        this.#replace([lone, host], [[...host, cell]]);
        if (test()) break;
        this.parts = before;
      }
    }
    return this.parts.length < length;
  }

  /** Joins two cages so that `tier` still solves the puzzle and `easier` no longer does. False if no pair does that. */
  joinToHarden(easier: Tier, tier: Tier): boolean {
    const { parts } = this;
    const pairs = parts.flatMap((part, at) =>
      parts.slice(at + 1).flatMap((other) => (this.#canJoin(part, other) ? [[part, other]] : [])),
    );
    for (const pair of this.#random.shuffle(pairs)) {
      this.#replace(pair, [pair.flat()]);
      if (!this.isSolvedBy(easier) && deduce(this.notes, tier)) return true;
      this.parts = parts;
    }
    return false;
  }

  #canJoin(part: readonly number[], other: readonly number[]): boolean {
    return (
      part.length + other.length <= LARGEST &&
      other.some((cell) => this.#neighbours[cell].some((beside) => part.includes(beside))) &&
      other.every((cell) => this.#lacksDigitOf(part, cell))
    );
  }

  #lacksDigitOf(part: readonly number[], cell: number): boolean {
    return part.every((other) => this.#solution[other] !== this.#solution[cell]);
  }

  #replace(old: readonly number[][], parts: number[][]): void {
    for (const part of parts) part.sort((a, b) => a - b);
    this.parts = [...this.parts.filter((part) => !old.includes(part)), ...parts].sort((a, b) => a[0] - b[0]);
  }
}
