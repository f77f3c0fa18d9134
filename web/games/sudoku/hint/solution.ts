import { cellNamed } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";
import { api } from "../../../shell/api.ts";
import type { Step } from "../../../shell/session/timeline.ts";
import { showsColours } from "../board/shapes.tsx";
import type { Situation } from "./overlay.ts";
import { stagesOf } from "./stages.tsx";

interface Turn {
  readonly hint: SudokuHint;
  readonly situation: Situation;
}

/** Every hint from the givens to the full grid, each with the situation that it is for. */
async function turnsOf(givens: string): Promise<Turn[]> {
  const turns: Turn[] = [];
  let situation: Situation = { givens, grid: givens, known: [], colours: showsColours };
  for (let rest = { grid: givens, known: [] as Mark[] }; rest.grid.includes("0"); ) {
    const { hints, ...reached } = await api.sudoku.explain(rest);
    rest = reached;
    for (const hint of hints) {
      turns.push({ hint, situation });
      const [{ grid }, cell] = [situation, cellNamed(hint.move)];
      const removed = hint.steps.flatMap((step) => step.eliminations.map((gone) => ({ ...gone, by: step.technique })));
      situation = {
        ...situation,
        known: [...situation.known, ...removed],
        grid: grid.slice(0, cell) + rest.grid[cell] + grid.slice(cell + 1),
      };
    }
  }
  return turns;
}

/** The solution as a replay, with a step for each thing that its hints say. */
export async function explainedSolution(givens: string): Promise<Step[]> {
  const turns = await turnsOf(givens);
  const moves = turns.map(({ hint }) => hint.move);
  const reasons = turns.flatMap(({ hint, situation }, made) => {
    const before = moves.slice(0, made);
    return stagesOf(hint, situation).map((notice) => ({ moves: before, notes: {}, notice }));
  });
  return [...reasons, { moves, notes: {} }];
}

/** A puzzle's steps with their situations, hardest first, and whether some step was too deep to explain. */
export async function stepsOf(givens: string): Promise<{ steps: (Turn & { step: SudokuStep })[]; isTooDeep: boolean }> {
  const turns = await turnsOf(givens);
  const steps = turns.flatMap((turn) => turn.hint.steps.map((step) => ({ ...turn, step })));
  return {
    steps: steps.sort((a, b) => b.step.rating - a.step.rating),
    isTooDeep: turns.some(({ hint }) => hint.steps.length === 0),
  };
}
