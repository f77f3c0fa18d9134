import { type GridState, play } from "../../../../worker/games/sudoku/rules/moves.ts";
import { cellsOf, type Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import { api } from "../../../shell/api.ts";
import { parametersOf, puzzleQuery, type Query } from "../../../shell/puzzle-ref.ts";
import type { Session } from "../../../shell/session/session.ts";
import { explain } from "../../../shell/wording.ts";
import { BY_HAND, marked } from "../board/notes.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { type Known, lostDigits } from "./known.ts";

const isCorrect = (grid: string, solution: string): boolean =>
  [...grid].every((digit, cell) => digit === "0" || digit === solution[cell]);

/** The last grid with no wrong digit, and how many moves lead to it. A mistake that was corrected does not count. */
function lastCorrect(view: GridState, moves: readonly string[], solution: string): { correct: number; grid: string } {
  let [grid, last] = [view.givens, { correct: 0, grid: view.givens }];
  for (const [at, move] of moves.entries()) {
    const next = play({ ...view, grid }, move);
    if (next.ok) grid = next.value.grid;
    if (isCorrect(grid, solution)) last = { correct: at + 1, grid };
  }
  return last;
}

const solutions = new WeakMap<object, string>();

async function solutionOf(session: Session<Sudoku>): Promise<string> {
  const query = puzzleQuery(session.entry, parametersOf(session.link));
  const grid = solutions.get(session) ?? (await api.sudoku.solution(query as Query & { seed: string })).grid;
  solutions.set(session, grid);
  return grid;
}

/** A true digit that the player has struck out. A wrong digit on the grid comes first, since it may be the cause. */
export async function firstLostDigit(session: Session<Sudoku>, known: readonly Known[]): Promise<Mark | undefined> {
  if (!known.some(({ by }) => by === BY_HAND)) return undefined;
  const solution = await solutionOf(session);
  return isCorrect(session.view.grid, solution) ? lostDigits(session.notes, session.view, solution)[0] : undefined;
}

/** Undoes back to where the game went wrong, and mends the notes. It counts as a hint even when there is no mistake. */
export async function backToFirstMistake(session: Session<Sudoku>): Promise<void> {
  try {
    const solution = await solutionOf(session);
    if (!session.isOpen) return;
    const { correct, grid } = lastCorrect(session.view, session.moves, solution);
    const undone = session.moves.length - correct;
    if (!session.hint.value) session.hintsUsed.value++;
    if (undone > 0) session.rewind(correct);
    const lost = lostDigits(session.notes, { ...session.view, grid }, solution);
    if (lost.length > 0) session.note(marked(session.notes, lost));
    const said = (): string =>
      [undone > 0 && t.wentBack(undone), lost.length > 0 && t.putBack(cellsOf(lost))].filter(Boolean).join(" ");
    session.notice.value = { text: () => said() || t.noMistake };
  } catch (error) {
    session.notice.value = { text: () => explain(error, t), isRefusal: true };
  }
}
