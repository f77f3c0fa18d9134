// Belongs to the edition: frozen. It decides which puzzle a seed gives; see docs/editions.md.

/**
 * Deals tiles so that they look shuffled and can still be cleared: shuffle fairly, play the board, and whenever play is
 * stuck let two remaining tiles exchange kinds. Paths do not depend on the kinds of the tiles that they avoid, so an
 * exchange spoils no pair that went before it. Every draw and every "first" here decides the board.
 */
import type { Random } from "../../kit/random.ts";
import { type Board, boardOf, copyOf, gridOf, MAX_KINDS, type Pair, type Tile, take, tilesOf } from "./rules/board.ts";
import { linesOf } from "./rules/layouts.ts";
import { firstLinked, hasOpenSide, isBuried, links, touchesEqual } from "./rules/links.ts";
import type { Options } from "./schemas.ts";

export interface Deal {
  readonly board: Board;
  /** Pairs that clear the board in this order. */
  readonly plan: readonly Pair[];
}

function exchangeKinds({ kindOf }: Board, a: Tile, b: Tile): void {
  const kind = kindOf[a];
  kindOf[a] = kindOf[b];
  kindOf[b] = kind;
}

/** Gives each waiting tile a turn, in which it leaves with the first later tile of its kind that it links to. */
function playRound(board: Board, waiting: readonly Tile[], plan: Pair[], nextEqual: Uint16Array): void {
  const { kindOf, cellOf } = board;
  const nextOfKind = new Array<Tile>(MAX_KINDS + 1).fill(0);
  for (let place = waiting.length - 1; place >= 0; place--) {
    const tile = waiting[place];
    nextEqual[tile] = nextOfKind[kindOf[tile]];
    nextOfKind[kindOf[tile]] = tile;
  }
  for (const tile of waiting) {
    if (cellOf[tile] === 0 || isBuried(board, tile)) continue;
    const mate = firstLinked(board, tile, nextEqual);
    if (mate === 0) continue;
    take(board, tile, mate);
    plan.push([tile, mate]);
  }
}

/**
 * Frees a stuck board. Of the tiles with an open side it finds the first two that a path joins, and lets the second
 * exchange kinds with the first one's first mate. There always are two: the top tiles of two columns meet above the
 * board, and in a lone column each tile meets the next. An exchange that would deal equal tiles side by side is the
 * last resort, since those would add up until the board no longer looked shuffled.
 */
function unblock(dealt: Board, board: Board, waiting: readonly Tile[]): Pair {
  const { kindOf } = board;
  const open = waiting.filter((tile) => hasOpenSide(board, tile));
  let lastResort: [a: Tile, b: Tile, mate: Tile] | undefined;
  for (const [place, a] of open.entries()) {
    const mate = waiting.find((tile) => tile !== a && kindOf[tile] === kindOf[a]) as Tile;
    for (const b of open.slice(place + 1)) {
      if (!links(board, a, b)) continue;
      exchangeKinds(board, b, mate);
      if (!touchesEqual(dealt, b) && !touchesEqual(dealt, mate)) return [a, b];
      exchangeKinds(board, b, mate);
      lastResort ??= [a, b, mate];
    }
  }
  const [a, b, mate] = lastResort as Tile[];
  exchangeKinds(board, b, mate);
  return [a, b];
}

/** Deals the kinds of a new board again, in place. It ends, because each round, or else `unblock`, takes a pair. */
function deal(dealt: Board, random: Random): Deal {
  random.shuffle(dealt.kindOf.subarray(1, dealt.tilesLeft + 1));
  const board = copyOf(dealt);
  const plan: Pair[] = [];
  const nextEqual = new Uint16Array(board.cellOf.length);
  let waiting = random.shuffle(tilesOf(board));
  while (waiting.length > 0) {
    playRound(board, waiting, plan, nextEqual);
    if (board.tilesLeft === waiting.length) {
      const pair = unblock(dealt, board, waiting);
      take(board, ...pair);
      plan.push(pair);
    }
    waiting = waiting.filter((tile) => board.cellOf[tile] !== 0);
  }
  return { board: dealt, plan };
}

/** A new board. The kinds take turns at giving a pair, so their counts differ by at most 2. */
export function firstDeal(options: Options, random: Random): Deal {
  const grid: number[][] = [];
  let tiles = 0;
  for (const line of linesOf(options)) {
    const kinds: number[] = [];
    for (let col = 0; col < line.length; col++)
      kinds.push(line[col] === "0" ? 0 : ((tiles++ >> 1) % options.kinds) + 1);
    grid.push(kinds);
  }
  return deal(boardOf(grid, options.gravity), random);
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
  exchangeKinds(fresh, first[0], other[0]);
  exchangeKinds(fresh, first[1], other[1]);
  return dealt;
}
