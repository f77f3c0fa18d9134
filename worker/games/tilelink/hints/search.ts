/**
 * A depth-first search for pairs that clear a board, which never enters a dead end twice.
 *
 * What it tries at a position, and what that costs, depend on the position and the order of the tiles alone. Started
 * one pair further along a line that it found, it therefore visits no position that it did not visit before, and
 * finds the rest of the line within the same steps. So after a hint that says "winnable", the next says so too.
 *
 * Where tiles slide along one line, the set that remains says where each of them is. Where they slide two ways, the
 * same pairs in another order can leave another board, so the search remembers boards and takes no shortcut.
 */
import { type Board, type Cell, copyOf, type Pair, putBack, type Tile, take } from "../rules/board.ts";
import { isBuried, links } from "../rules/links.ts";
import type { Hint } from "../schemas.ts";
import { DeadBoards } from "./dead-boards.ts";
import { DeadSets } from "./dead-sets.ts";
import { TileLists } from "./tile-lists.ts";

/** Looking at a tile or a pair is one step. Entering a position takes about as long as this many. */
const STEPS_PER_POSITION = 12;

export interface SearchResult {
  readonly outlook: Hint["outlook"];
  /** The pair that starts the winning line, or the one still in question when the steps ran out. */
  readonly pair: Pair | null;
}

/** Would these two tiles leave without any other sliding? For a gravity of one pass, or none. */
function carryNothing({ slopes, tileAt, cellOf }: Board, a: Tile, b: Tile): boolean {
  if (slopes.length === 0) return true;
  const onA = tileAt[cellOf[a] + slopes[0][cellOf[a]]];
  const onB = tileAt[cellOf[b] + slopes[0][cellOf[b]]];
  return (onA === 0 || onA === a || onA === b) && (onB === 0 || onB === a || onB === b);
}

class Search {
  /** Set at each level as the search returns for the last time, so it ends as the first pair of the line. */
  pair: Pair | null = null;
  steps: number;
  readonly #board: Board;
  readonly #trail: Cell[] = [];
  /** The search has one of these two. */
  readonly #deadSets: DeadSets | null;
  readonly #deadBoards: DeadBoards | null;
  /** One list of all tiles, which starts after 0, and one for each kind. */
  readonly #all: TileLists;
  readonly #equals: TileLists;

  constructor(board: Board, order: readonly Tile[], steps: number) {
    this.steps = steps;
    this.#board = copyOf(board);
    const slidesTwoWays = board.slopes.length > 1;
    this.#deadSets = slidesTwoWays ? null : new DeadSets(order);
    this.#deadBoards = slidesTwoWays ? new DeadBoards(this.#board) : null;
    this.#all = new TileLists(board.cellOf.length);
    this.#equals = new TileLists(board.cellOf.length);
    const lastOfKind: Tile[] = [];
    order.forEach((tile, place) => {
      this.#all.append(place > 0 ? order[place - 1] : 0, tile);
      this.#equals.append(lastOfKind[board.kindOf[tile]] ?? 0, tile);
      lastOfKind[board.kindOf[tile]] = tile;
    });
  }

  clears(): boolean {
    const board = this.#board;
    if (board.tilesLeft === 0) return true;
    this.steps -= STEPS_PER_POSITION;
    const next = this.#all.after;
    const { before } = this.#equals;
    const deadSets = this.#deadSets;
    for (let b = next[0]; b !== 0; b = next[b]) {
      this.steps--;
      if (before[b] === 0 || isBuried(board, b)) continue;
      for (let a = before[b]; a !== 0; a = before[a]) {
        // A dead board must cost the same whichever of its equal tiles lies where, so only open pairs count.
        if (!deadSets && isBuried(board, a)) continue;
        if (--this.steps < 0) return false;
        // Where many pairs link, most lead to a known dead end, so that is asked first.
        if (!deadSets?.hasWithout(a, b) && links(board, a, b) && this.#clearsAfter(a, b)) return true;
        if (deadSets && before[b] === a && before[a] === 0 && this.#kindCanLeave(a)) return false;
      }
    }
    return false;
  }

  /**
   * Can a whole kind leave now, two by two from its first tile, with no other tile sliding? Such a kind is only in the
   * way. So if taking its first two tiles leads to a dead end, every other pair does too.
   */
  #kindCanLeave(first: Tile): boolean {
    const { after } = this.#equals;
    for (let a = first; a !== 0; a = after[after[a]]) {
      if (!carryNothing(this.#board, a, after[a]) || !links(this.#board, a, after[a])) return false;
    }
    return true;
  }

  #clearsAfter(a: Tile, b: Tile): boolean {
    const deadBoards = this.#deadBoards;
    take(this.#board, a, b, this.#trail);
    this.steps -= deadBoards?.stepsPerLook ?? 0;
    if (!deadBoards?.has()) {
      this.#remove(a);
      this.#remove(b);
      if (this.clears()) {
        this.pair = [a, b];
        return true;
      }
      if (this.steps >= 0) (deadBoards ?? this.#deadSets)?.add();
      this.#restore(b);
      this.#restore(a);
    }
    if (this.steps < 0) this.pair = [a, b];
    putBack(this.#board, a, b, this.#trail);
    return false;
  }

  #remove(tile: Tile): void {
    this.#all.remove(tile);
    this.#equals.remove(tile);
    this.#deadSets?.toggle(tile);
  }

  #restore(tile: Tile): void {
    this.#all.restore(tile);
    this.#equals.restore(tile);
    this.#deadSets?.toggle(tile);
  }
}

/** `order` lists the remaining tiles. Pairs are tried by their later tile, with the nearest earlier one first. */
export function search(board: Board, order: readonly Tile[], steps: number): SearchResult {
  const run = new Search(board, order, steps);
  const outlook = run.clears() ? "winnable" : run.steps < 0 ? "unknown" : "dead_end";
  return { outlook, pair: run.pair };
}
