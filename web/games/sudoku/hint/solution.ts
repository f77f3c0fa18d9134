import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Mark } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuHint, SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";
import { api } from "../../../shell/api.ts";
import { parametersOf } from "../../../shell/puzzle-ref.ts";
import type { Session } from "../../../shell/session/session.ts";
import type { Step } from "../../../shell/session/timeline.ts";
import type { Sudoku } from "../types.ts";
import type { Situation } from "./overlay.ts";
import { stagesOf } from "./stages.tsx";

interface Turn {
  readonly hint: SudokuHint;
  readonly situation: Situation;
}

/** Every hint from the givens to the full grid, each with the situation that it is for. */
async function turnsOf({ view, seed, options, link }: Session<Sudoku>): Promise<Turn[]> {
  const { givens } = view;
  const { layout, cellNamed } = shapeOf(view);
  const { level, size, variant } = options;
  const puzzle = { seed, edition: Number(parametersOf(link).get("edition") ?? 1), level, size, variant };
  const turns: Turn[] = [];
  let situation: Situation = { ...layout, givens, grid: givens, known: [], isOwnGame: true };
  for (let rest = { grid: givens, known: [] as Mark[] }; rest.grid.includes("0"); ) {
    const { hints, ...reached } = await api.sudoku.explain({ ...rest, puzzle });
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
export async function explainedSolution(session: Session<Sudoku>): Promise<Step[]> {
  const turns = await turnsOf(session);
  const moves = turns.map(({ hint }) => hint.move);
  const reasons = turns.flatMap(({ hint, situation }, made) => {
    const before = moves.slice(0, made);
    return stagesOf(hint, situation).map((notice) => ({ moves: before, notes: {}, notice }));
  });
  return [...reasons, { moves, notes: {} }];
}

/** A puzzle's steps with their situations, hardest first, and whether some step was too deep to explain. */
export async function stepsOf(
  session: Session<Sudoku>,
): Promise<{ steps: (Turn & { step: SudokuStep })[]; isTooDeep: boolean }> {
  const turns = await turnsOf(session);
  const steps = turns.flatMap((turn) => turn.hint.steps.map((step) => ({ ...turn, step })));
  return {
    steps: steps.sort((a, b) => b.step.rating - a.step.rating),
    isTooDeep: turns.some(({ hint }) => hint.steps.length === 0),
  };
}
