import type { Rules, Status } from "../../kit/game.ts";
import type { Streams } from "../../kit/random.ts";
import { forbid, ok, type Result } from "../../kit/result.ts";
import { type Deal, firstDeal, redeal } from "./generate.ts";
import { message } from "./messages/index.ts";
import { type Board, copyOf, pointOf, take } from "./rules/board.ts";
import { isStuck, type MoveCode, pathOf, takePair, viewOf } from "./rules/judge.ts";
import { formatMove, type Move, parseMove } from "./rules/notation.ts";
import type { Options, Point, View } from "./schemas.ts";

export interface State {
  /** The first deal, or the latest shuffle. */
  readonly deal: Deal;
  /** What is left of it. */
  readonly board: Board;
  readonly streams: Streams;
  readonly shufflesUsed: number;
  readonly shufflesLeft: number;
  /** The last move if it was a pair, and the board before it. Only the final view of a replay needs a path found. */
  readonly last: { readonly board: Board; readonly points: readonly Point[] } | null;
}

function start(options: Options, streams: Streams): Result<State, never> {
  const deal = firstDeal(options, streams("deal"));
  return ok({ deal, board: deal.board, streams, shufflesUsed: 0, shufflesLeft: options.shuffles, last: null });
}

function shuffle(state: State): Result<State, MoveCode> {
  if (state.shufflesLeft === 0) return forbid(message("no_shuffles_left"));
  const shufflesUsed = state.shufflesUsed + 1;
  const deal = redeal(state.board, state.streams(`shuffle/${shufflesUsed}`));
  return ok({ ...state, deal, board: deal.board, shufflesUsed, shufflesLeft: state.shufflesLeft - 1, last: null });
}

function apply(state: State, move: Move): Result<State, MoveCode> {
  if (move === "shuffle") return shuffle(state);
  const taken = takePair(state.board, move);
  return taken.ok ? ok({ ...state, board: taken.value, last: { board: state.board, points: move } }) : taken;
}

function status({ board, shufflesLeft }: State): Status {
  if (board.tilesLeft === 0) return "won";
  return shufflesLeft === 0 && isStuck(board) ? "lost" : "playing";
}

function view({ board, shufflesLeft, last }: State): View {
  return viewOf(board, shufflesLeft, last && pathOf(last.board, last.points));
}

export const referee: Rules<Options, State, Move, View, MoveCode> = {
  start,
  parseMove,
  formatMove,
  apply,
  status,
  view,
};

/** The plan of a deal as moves, which name each tile by the cell that it has slid to by then. */
export function movesOf(deal: Deal): string[] {
  const board = copyOf(deal.board);
  return deal.plan.map((pair) => {
    const move = formatMove(pair.map((tile) => pointOf(board.cellOf[tile])));
    take(board, ...pair);
    return move;
  });
}
