import { expect } from "vitest";
import { en } from "../../web/games/tilelink/locales/en.ts";
import { tilelink } from "../../worker/games/tilelink/game.ts";
import { faceOf } from "../../worker/games/tilelink/picture/art.ts";
import { formatMove } from "../../worker/games/tilelink/rules/notation.ts";
import { playPair } from "../../worker/games/tilelink/rules/play-pair.ts";
import { ask, seeds } from "../support.ts";

export const linkTo = (puzzle) => `/tilelink?${new URLSearchParams(puzzle)}`;
export const viewAfter = (puzzle, moves = []) => ask(tilelink.operations.play, { ...puzzle, moves }).view;
export const solutionOf = (puzzle) => ask(tilelink.operations.solution, puzzle).moves;
export const hintAfter = (puzzle, moves) => ask(tilelink.operations.hint, { ...puzzle, moves });

export const endsOf = (move) => [...move.matchAll(/r(\d+)c(\d+)/g)].map(([, row, col]) => [+row, +col]);
export const cell = (page, [row, col]) => page.locator(`[role=gridcell][data-at="${row},${col}"]`);
export const noticeOn = (page) => page.getByRole("status").textContent();

export async function tapMoves(page, moves) {
  for (const end of moves.flatMap(endsOf)) await cell(page, end).click();
}

/** Waits until the board, as a screen reader hears it, is the API's board after these moves. */
export async function expectBoard(page, puzzle, moves) {
  const labels = viewAfter(puzzle, moves).board.flatMap((kinds, row) =>
    kinds.map((kind, col) => `${kind ? en.faces[faceOf(kind)] : "Empty"}, row ${row + 1}, column ${col + 1}`),
  );
  const heard = () => page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((one) => one.ariaLabel));
  await expect.poll(heard).toEqual(labels);
}

/** Every two cells of a view that get this answer from the rules: a refusal's code, or undefined for a link. */
export function pairsWith(view, gravity, code) {
  const points = view.board.flatMap((kinds, row) => kinds.map((_, col) => [row + 1, col + 1]));
  const pairs = points.flatMap((from, i) => points.slice(i + 1).map((to) => [from, to]));
  return pairs.filter((pair) => playPair(view, gravity, pair).code === code);
}

/** A small game played carelessly until it is stuck. It could be won after `keep` moves, and went on for a while after. */
export function doomedGame() {
  for (const seed of seeds("doomed", 500)) {
    const puzzle = { seed, rows: 4, cols: 4, kinds: 6, gravity: "down" };
    const moves = [];
    let view = viewAfter(puzzle);
    for (; view.tilesLeft > 0 && !view.stuck; view = viewAfter(puzzle, moves)) {
      moves.push(formatMove(pairsWith(view, "down")[0]));
    }
    const keep = moves.findLastIndex((_, count) => hintAfter(puzzle, moves.slice(0, count)).outlook === "winnable");
    if (view.stuck && keep > 0 && moves.length - keep >= 3) return { puzzle, moves, keep };
  }
  throw new Error("Careless play won every game.");
}
