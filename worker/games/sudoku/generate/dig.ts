// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

import type { Random } from "../../../kit/random.ts";
import { boxOf, CELLS, columnOf, type Grid, PEERS, rowOf } from "../rules/grid.ts";
import type { Symmetry } from "../schemas.ts";
import { isForced } from "../solver/solve.ts";

/** The four cells that share both a box and a line with each cell. */
const NEIGHBOURS = CELLS.map((cell) =>
  PEERS[cell].filter(
    (peer) => boxOf(peer) === boxOf(cell) && (rowOf(peer) === rowOf(cell) || columnOf(peer) === columnOf(cell)),
  ),
);

/** A solution from which givens are removed ("digging holes"). With symmetry, a cell and its mirror go together. */
export class Dig {
  readonly grid: Grid;
  givens = 81;
  readonly #solution: Grid;
  readonly #isMirrored: boolean;

  constructor(solution: Grid, symmetry: Symmetry) {
    this.grid = solution.slice();
    this.#solution = solution;
    this.#isMirrored = symmetry === "rotational";
  }

  /** The cells in a random order; of each mirrored pair only the first. */
  shuffledCells(random: Random): number[] {
    return random.shuffle(CELLS.slice(0, this.#isMirrored ? 41 : 81));
  }

  /** How many givens share both a box and a line with the cell: 0 to 4. */
  crowding(cell: number): number {
    let count = 0;
    for (const neighbour of NEIGHBOURS[cell]) count += Number(this.grid[neighbour] !== 0);
    return count;
  }

  remove(cell: number): void {
    const mirror = this.#mirrorOf(cell);
    this.grid[cell] = this.grid[mirror] = 0;
    this.givens -= mirror === cell ? 1 : 2;
  }

  restore(cell: number): void {
    const mirror = this.#mirrorOf(cell);
    this.grid[cell] = this.#solution[cell];
    this.grid[mirror] = this.#solution[mirror];
    this.givens += mirror === cell ? 1 : 2;
  }

  /** Removes the given if the solution stays unique. Any other solution would have to differ in what was removed. */
  removeIfRedundant(cell: number): void {
    const mirror = this.#mirrorOf(cell);
    this.remove(cell);
    if (!this.#isForced(cell) || (mirror !== cell && !this.#isForced(mirror))) this.restore(cell);
  }

  #isForced(cell: number): boolean {
    const { grid } = this;
    // Most often the cell simply sees all eight other digits.
    let seen = 1 | (1 << this.#solution[cell]);
    for (const peer of PEERS[cell]) seen |= 1 << grid[peer];
    return seen === 1023 || isForced(grid, cell, this.#solution[cell]);
  }

  #mirrorOf(cell: number): number {
    return this.#isMirrored ? 80 - cell : cell;
  }
}
