// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import type { Random } from "../../../kit/random.ts";
import type { Shape } from "../rules/shape.ts";

/** For each cell, those that share a side with it: above, left, right, below. */
export const neighboursIn = ({ cells, size }: Shape): number[][] =>
  cells.map((cell) =>
    [cell - size, cell % size > 0 ? cell - 1 : -1, cell % size < size - 1 ? cell + 1 : -1, cell + size].filter(
      (other) => other >= 0 && other < cells.length,
    ),
  );

export function isConnected(cells: readonly number[], neighbours: readonly number[][]): boolean {
  const reached = [cells[0]];
  for (const from of reached) {
    for (const cell of neighbours[from]) if (cells.includes(cell) && !reached.includes(cell)) reached.push(cell);
  }
  return reached.length === cells.length;
}

/** A full grid whose boxes are being bent into other regions. Every change leaves the grid a solution. */
class JigsawBuilder {
  readonly solution: Uint8Array;
  readonly regionOf: number[];
  readonly #boxes: Shape;
  readonly #neighbours: number[][];
  /** For each house, its cells in the order of their digits. The regions take the boxes' places. */
  readonly #houses: number[][];

  constructor(boxes: Shape, solution: Uint8Array) {
    this.solution = solution;
    this.regionOf = boxes.housesOf.map(([, , box]) => box);
    this.#boxes = boxes;
    this.#neighbours = neighboursIn(boxes);
    this.#houses = boxes.houses.map(() => []);
    for (const cell of boxes.cells) this.#index(cell);
  }

  /** How many cells have left their box. */
  get movedCells(): number {
    return this.#boxes.cells.filter((cell) => this.regionOf[cell] !== this.#boxes.housesOf[cell][2]).length;
  }

  get hasRectangle(): boolean {
    const { size, rowOf, columnOf } = this.#boxes;
    const isRectangle = (cells: number[]): boolean =>
      new Set(cells.map(rowOf)).size * new Set(cells.map(columnOf)).size === size;
    return this.#houses.slice(2 * size).some(isRectangle);
  }

  /**
   * Trades the cell for a neighbouring region's cell with the same digit. Both regions must stay connected, and the
   * trade must not lower the number of cells that have left their box.
   */
  trade(cell: number): void {
    const { regionOf } = this;
    const [neighbours, own] = [this.#neighbours, regionOf[cell]];
    for (const beside of neighbours[cell]) {
      const theirs = regionOf[beside];
      const other = this.#houses[theirs][this.solution[cell] - 1];
      if (own === theirs || !neighbours[other].some((near) => regionOf[near] === own)) continue;
      const [box, otherBox] = [this.#boxes.housesOf[cell][2], this.#boxes.housesOf[other][2]];
      if (Number(box === theirs) + Number(otherBox === own) > Number(box === own) + Number(otherBox === theirs))
        continue;
      this.#exchange(cell, other);
      if (isConnected(this.#houses[own], neighbours) && isConnected(this.#houses[theirs], neighbours)) return;
      this.#exchange(cell, other);
    }
  }

  /** Swaps the cell's digit with another, there and in every cell that must then follow: a Kempe chain. */
  swapDigits(cell: number, digit: number): void {
    const { solution } = this;
    const both = solution[cell] + digit;
    const chain = [cell];
    // Each digit has one cell in a row, so a link is known by its row and its digit.
    let linked = 1 << (2 * this.#boxes.housesOf[cell][0]);
    for (let at = 0; at < chain.length; at++) {
      const from = chain[at];
      for (let kind = 0; kind < 3; kind++) {
        const house = kind === 2 ? this.regionOf[from] : this.#boxes.housesOf[from][kind];
        const next = this.#houses[house][both - solution[from] - 1];
        const link = 1 << (2 * this.#boxes.housesOf[next][0] + Number(solution[next] !== solution[cell]));
        if ((linked & link) === 0) chain.push(next);
        linked |= link;
      }
    }
    // A chain through every row would only rename the two digits.
    if (chain.length === 2 * this.#boxes.size) return;
    for (const link of chain) solution[link] = both - solution[link];
    for (const link of chain) this.#index(link);
  }

  #exchange(cell: number, other: number): void {
    const { regionOf } = this;
    [regionOf[cell], regionOf[other]] = [regionOf[other], regionOf[cell]];
    this.#index(cell);
    this.#index(other);
  }

  #index(cell: number): void {
    const [[row, column], at] = [this.#boxes.housesOf[cell], this.solution[cell] - 1];
    this.#houses[row][at] = this.#houses[column][at] = this.#houses[this.regionOf[cell]][at] = cell;
  }
}

const ROUNDS = 12;

/**
 * A jigsaw's regions, numbered in reading order, or undefined if they stay too much like boxes. None is a rectangle,
 * and a third of the cells have left their box. It changes `solution` in place, so that it fits the regions.
 */
export function bendBoxes(boxes: Shape, solution: Uint8Array, random: Random): string | undefined {
  const { cells, digits } = boxes;
  const builder = new JigsawBuilder(boxes, solution);
  for (let round = 0; round < ROUNDS; round++) {
    for (const cell of random.shuffle([...cells])) builder.trade(cell);
    if (3 * builder.movedCells >= cells.length && !builder.hasRectangle) {
      const inReadingOrder = [...new Set(builder.regionOf)];
      return builder.regionOf.map((region) => inReadingOrder.indexOf(region) + 1).join("");
    }
    for (let swaps = 2 * digits.length; swaps > 0; swaps--) builder.swapDigits(random.pick(cells), random.pick(digits));
  }
  return undefined;
}
