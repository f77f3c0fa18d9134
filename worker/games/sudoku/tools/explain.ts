import { defineOperation } from "../../../kit/operation.ts";
import { seedOf } from "../../../kit/puzzle.ts";
import { streamsOf } from "../../../kit/random.ts";
import { badBody, forbid, ok, type Refusal, type Result } from "../../../kit/result.ts";
import * as z from "../../../kit/zod.ts";
import { nextPlacement } from "../hints/hint.ts";
import { message } from "../messages/index.ts";
import { referee, type State } from "../referee.ts";
import { gridOf, textOf } from "../rules/grid.ts";
import type { Size } from "../rules/shape.ts";
import { hintFields, naming, options, resolveOptions, type SudokuExplanation, type SudokuHint } from "../schemas.ts";
import { PUZZLE_CODES, type PuzzleCode } from "../solver/only-solution.ts";

/** No further hint is begun after this many of the ladder's steps. */
const BUDGET = 100_000;
/** What it costs to put one hint into words, in the same steps. */
const WORDING_COST = 1500;
/** What it costs to make a killer again from its seed. */
const KILLER_COST = 40_000;

/** It takes every option, so that a position's `options` can be spread into it, and refuses any other field. */
const puzzleSchema = z.strictObject({
  seed: z.optional(z.nullable(z.string())),
  edition: z.withDefault(z.literal(naming.editions), 1),
  ...options,
});

export const explainFields = {
  grid: z.string().check(z.regex(/^(\d{81}|\d{36}|\d{16})$/, "expected 81 digits, or 36 or 16 for a small grid")),
  known: hintFields.known,
  puzzle: z.optional(puzzleSchema),
};

/** The checks of a puzzle refuse a parameter, but here the puzzle comes in the body. */
const inBody = ({ args: { cause, parameter: _, ...args } }: Refusal): Refusal<"bad_body"> =>
  badBody({ code: String(cause), args });

/** The game's state at this grid. A jigsaw or a killer is made from its seed. Any other grid is a custom puzzle. */
function stateOf(grid: string, puzzle?: z.output<typeof puzzleSchema>): Result<State, PuzzleCode | "bad_body"> {
  const { seed, edition = 1, level = "medium", size = Math.sqrt(grid.length) as Size, variant } = puzzle ?? {};
  const cells = size * size;
  if (grid.length !== cells) return badBody(message("move_length", { length: grid.length, cells }));
  const isSeeded = variant === "jigsaw" || variant === "killer";
  const chosen = resolveOptions({ level, symmetry: "none", size, variant, givens: isSeeded ? undefined : grid });
  if (!chosen.ok) return inBody(chosen);
  const canonical = isSeeded ? seedOf({ seed }) : ok(null);
  if (!canonical.ok) return inBody(canonical);
  const state = referee.start(chosen.value, streamsOf({ game: naming.id, edition, seed: canonical.value }), {
    edition,
  });
  if (!state.ok || !isSeeded) return state;
  const { solution, givens } = state.value;
  const filled = [...grid].map((digit, cell) => (digit === "0" ? givens[cell] : digit));
  return filled.every((digit, cell) => digit === "0" || digit === solution[cell])
    ? ok({ ...state.value, grid: filled.join("") })
    : forbid(message("no_solution", { conflicts: [] }));
}

export const explain = defineOperation({
  parameters: {},
  body: explainFields,
  codes: { malformed: ["bad_body"], forbidden: PUZZLE_CODES },
  run({ grid: text, known: given = [], puzzle, lang }) {
    const state = stateOf(text, puzzle);
    if (!state.ok) return state;
    const { shape } = state.value;
    const { cellNamed } = shape;
    const [grid, solution] = [gridOf(state.value.grid), gridOf(state.value.solution)];
    const hints: SudokuHint[] = [];
    // Each hint reads the whole list, so duplicates are dropped first.
    let known = [...new Map(given.map((mark) => [mark.cell + mark.digit, mark])).values()];
    for (let spent = shape.cages.length > 0 ? KILLER_COST : 0; spent < BUDGET && grid.includes(0); ) {
      const { hint, work } = nextPlacement(grid, solution, lang, known, shape);
      const placed = cellNamed(hint.move);
      grid[placed] = solution[placed];
      known = [...known, ...hint.steps.flatMap((step) => step.eliminations)].filter(
        ({ cell }) => grid[cellNamed(cell)] === 0,
      );
      hints.push(hint);
      spent += work + WORDING_COST + 10 * known.length;
    }
    return ok<SudokuExplanation>({ hints, grid: textOf(grid), known });
  },
});
