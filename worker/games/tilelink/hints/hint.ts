import type { Message } from "../../../kit/message.ts";
import type { Deal } from "../generate.ts";
import { message } from "../messages/index.ts";
import type { State } from "../referee.ts";
import { type Board, pointOf, type Tile, tilesOf } from "../rules/board.ts";
import { anyPair } from "../rules/links.ts";
import { cellName, formatMove } from "../rules/notation.ts";
import type { Hint } from "../schemas.ts";
import { type SearchResult, search } from "./search.ts";

/** With so few tiles the search always runs to its end. */
const ENDGAME_TILES = 18;
const STEPS_BY_PLAN = 60_000;
const STEPS_FROM_TOP = 25_000;

/** As dealt, from the top of the piles down: taking high tiles first disturbs the least. */
function fromTop({ board }: Deal): Tile[] {
  const { slopes, cellOf, tileAt } = board;
  const tiles = tilesOf(board);
  const depth = new Uint8Array(cellOf.length);
  for (const slope of slopes) {
    for (const tile of tiles) {
      for (let cell = cellOf[tile]; slope[cell] !== 0 && tileAt[cell] !== 0; cell += slope[cell]) depth[tile]++;
    }
  }
  return tiles.sort((a, b) => depth[a] - depth[b]);
}

/**
 * Searches in the order of the deal's plan, which needs no backtracking while the player has followed it, and then in
 * another order. Both are fixed by the deal and each has its own steps, so an order that succeeds now also succeeds
 * after the hinted pair.
 */
function assess(deal: Deal, board: Board): SearchResult {
  const remaining = (tile: Tile): boolean => board.cellOf[tile] !== 0;
  const steps = board.tilesLeft <= ENDGAME_TILES ? Infinity : STEPS_BY_PLAN;
  const found = search(board, deal.plan.flat().filter(remaining), steps);
  return found.outlook === "unknown" ? search(board, fromTop(deal).filter(remaining), STEPS_FROM_TOP) : found;
}

export function hintFor({
  deal,
  board,
  shufflesLeft,
}: Pick<State, "deal" | "board" | "shufflesLeft">): Omit<Hint, "reason"> & { reason: Message } {
  const legal = anyPair(board);
  if (!legal) return { move: "shuffle", reason: message("stuck"), outlook: "dead_end" };
  const { outlook, pair } = assess(deal, board);
  if (outlook === "dead_end" && shufflesLeft > 0) return { move: "shuffle", reason: message("needs_shuffle"), outlook };
  const ends = (pair ?? legal).map((tile) => pointOf(board.cellOf[tile]));
  const [from, to] = ends.map(cellName);
  const reasons = {
    winnable: board.tilesLeft > 2 ? "clears_board" : "last_pair",
    dead_end: "cannot_be_cleared",
    unknown: "best_try",
  } as const;
  return { move: formatMove(ends), reason: message(reasons[outlook], { from, to }), outlook };
}
