import { play } from "../../../../worker/games/sudoku/rules/moves.ts";
import { api } from "../../../shell/api.ts";
import type { Session } from "../../../shell/session/session.ts";
import { explain } from "../../../shell/wording.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";

/** How many moves lead to the last position with no wrong digit. A mistake that was corrected does not count. */
function correctMoveCount(givens: string, moves: readonly string[], solution: string): number {
  let [grid, correct] = [givens, 0];
  for (const [at, move] of moves.entries()) {
    const next = play({ givens, grid }, move);
    if (next.ok) grid = next.value.grid;
    if ([...grid].every((digit, cell) => digit === "0" || digit === solution[cell])) correct = at + 1;
  }
  return correct;
}

/** Undoes back to where the game went wrong. It counts as a hint even when there is no mistake. */
export async function backToFirstMistake(session: Session<Sudoku>): Promise<void> {
  const { givens } = session.view;
  try {
    const solution = await api.sudoku.solution({ givens });
    if (!session.isOpen) return;
    const correct = correctMoveCount(givens, session.moves, solution.grid);
    const undone = session.moves.length - correct;
    if (!session.hint.value) session.hintsUsed.value++;
    if (undone > 0) session.rewind(correct);
    session.notice.value = { text: () => (undone > 0 ? t.wentBack(undone) : t.noMistake) };
  } catch (error) {
    session.notice.value = { text: () => explain(error, t), isRefusal: true };
  }
}
