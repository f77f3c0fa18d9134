/**
 * Deals tiles so that they look shuffled and can still be cleared: shuffle fairly, play the board, and whenever play
 * is stuck let two remaining tiles exchange kinds. Paths do not depend on the kinds of the tiles that they avoid, so
 * an exchange spoils no pair that went before it.
 *
 * Every draw and every "first" here belongs to edition 1.
 */
import type { Random } from "../../kit/random.ts";
import { type Board, boardOf, copyOf, gridOf, type Pair, type Tile, take, tilesOf } from "./board.ts";
import { links } from "./links.ts";
import type { Options } from "./schemas.ts";

export interface Deal {
  readonly board: Board;
  /** Pairs that clear the board in this order. */
  readonly plan: readonly Pair[];
}

function dealtSideBySide({ cellOf }: Board, a: Tile, b: Tile): boolean {
  const distance = Math.abs(cellOf[a] - cellOf[b]);
  return distance === 1 || distance === 32;
}

/**
 * The first two tiles that a path joins, other than neighbours if there is a choice, since those would give the deal
 * away. There always are two: the top tiles of two columns meet above the board, and in a lone column any tile meets
 * the next.
 */
function firstJoined(dealt: Board, board: Board, waiting: readonly Tile[]): Pair {
  let neighbours: Pair | undefined;
  for (let i = 0; i < waiting.length; i++) {
    for (let j = i + 1; j < waiting.length; j++) {
      if (!links(board, waiting[i], waiting[j])) continue;
      if (!dealtSideBySide(dealt, waiting[i], waiting[j])) return [waiting[i], waiting[j]];
      neighbours ??= [waiting[i], waiting[j]];
    }
  }
  return neighbours as Pair;
}

/** Gives each waiting tile one turn, in which it leaves with the first waiting tile of its kind that it links to. */
function playRound(board: Board, waiting: readonly Tile[], plan: Pair[]): void {
  const { kindOf, cellOf } = board;
  const byKind: Tile[][] = [];
  for (const tile of waiting) {
    byKind[kindOf[tile]] ??= [];
    byKind[kindOf[tile]].push(tile);
  }
  for (const tile of waiting) {
    if (cellOf[tile] === 0) continue;
    for (const mate of byKind[kindOf[tile]]) {
      if (mate === tile || cellOf[mate] === 0 || !links(board, tile, mate)) continue;
      take(board, tile);
      take(board, mate);
      plan.push([tile, mate]);
      break;
    }
  }
}

/** Deals the kinds of a new board afresh, in place. It ends, because a round after an exchange takes a pair. */
function deal(dealt: Board, random: Random): Deal {
  const { kindOf } = dealt;
  random.shuffle(kindOf.subarray(1, dealt.tilesLeft + 1));
  const board = copyOf(dealt);
  const plan: Pair[] = [];
  let waiting = random.shuffle(tilesOf(board));
  while (waiting.length > 0) {
    playRound(board, waiting, plan);
    if (board.tilesLeft < waiting.length) {
      waiting = waiting.filter((tile) => board.cellOf[tile] !== 0);
    } else {
      const [a, b] = firstJoined(dealt, board, waiting);
      const [mate] = waiting.filter((tile) => tile !== a && kindOf[tile] === kindOf[a]);
      [kindOf[b], kindOf[mate]] = [kindOf[mate], kindOf[b]];
    }
  }
  return { board: dealt, plan };
}

/** A full board. The kinds take turns at giving a pair, so their counts differ by at most 2. */
export function firstDeal({ rows, cols, kinds, gravity }: Options, random: Random): Deal {
  const grid: number[][] = [];
  for (let row = 0; row < rows; row++) {
    grid.push([]);
    for (let col = 0; col < cols; col++) grid[row].push((((row * cols + col) >> 1) % kinds) + 1);
  }
  return deal(boardOf(grid, gravity), random);
}

/** The same tiles over the same cells, and in another arrangement if there is one. */
export function redeal(current: Board, random: Random): Deal {
  const fresh = boardOf(gridOf(current), current.gravity);
  const { kindOf } = fresh;
  const before = kindOf.slice();
  const dealt = deal(fresh, random);
  if (kindOf.some((kind, tile) => kind !== before[tile])) return dealt;
  // Two pairs of the plan can exchange kinds, and it still clears the board.
  const [first] = dealt.plan;
  const other = dealt.plan.find(([tile]) => kindOf[tile] !== kindOf[first[0]]) ?? first;
  for (const tile of first) kindOf[tile] = before[other[0]];
  for (const tile of other) kindOf[tile] = before[first[0]];
  return dealt;
}
