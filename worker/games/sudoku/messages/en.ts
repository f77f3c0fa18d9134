import { counted } from "../../../kit/plural.ts";
import type { Variant } from "../rules/shape.ts";

const VARIANT_NAMES = { diagonal: "Diagonal Sudoku", jigsaw: "Jigsaw Sudoku", killer: "Killer Sudoku" };

type Line = { line: number };

/** Why a move, a puzzle or a pasted grid is refused. */
const templates = {
  not_a_move: ({ move }: { move: string }) =>
    `"${move}" is not a move. Write r1c2=5 to put a 5 in row 1, column 2, or r1c2=0 to clear that cell.`,
  move_length: ({ length, cells }: { length: number; cells: number }) =>
    `A whole grid has ${cells} cells, and this one has ${length}.`,
  off_board: ({ cell, size }: { cell: string; size: number }) =>
    `There is no cell ${cell}. Rows and columns run from 1 to ${size}.`,
  unknown_digit: ({ digit, max }: { digit: number; max: number }) => `This grid has no ${digit}. Use 1 to ${max}.`,
  given_cell: ({ cell, digit }: { cell: string; digit: number }) =>
    `The ${digit} in ${cell} is part of the puzzle, so it cannot change.`,

  givens_length: ({ length, cells }: { length: number; cells: number }) =>
    `givens must be ${cells} characters, with 0 or . for a blank, and this has ${length}.${[16, 36, 81].includes(length) ? ` For that many, set size to ${Math.sqrt(length)}.` : ""}`,
  givens_variant: ({ variant }: { variant: string }) =>
    `givens cannot say where a ${variant}'s ${variant === "killer" ? "cages" : "regions"} are, so it goes with no variant but diagonal.`,
  variant_size: ({ variant }: { variant: string }) => `A ${variant} Sudoku needs size 6 or 9.`,
  classic_level: () => "Only the classic grid can be diabolical. With size or variant, choose easy, medium or hard.",
  givens_character: ({ character }: { character: string }) =>
    `givens must be digits, with 0 or . for a blank, and cannot hold "${character}".`,
  no_solution: ({ conflicts, diagonals }: { conflicts: string[]; diagonals?: true }) =>
    conflicts.length > 0
      ? `This grid has no solution: a digit comes twice in a row, column${diagonals ? ", box or diagonal" : " or box"}. Check ${conflicts.join(", ")}.`
      : "This grid has no solution. Check it for a wrong digit.",
  many_solutions: ({ cell }: { cell: string }) =>
    `This grid has more than one solution: ${cell}, for one, is not decided. Check it for a missing digit.`,
  too_hard: () => "Counting this grid's solutions takes too long. Check it for missing digits.",

  no_grid: () => "No grid was found. Write nine rows of nine cells, or all 81 on one line, with 0 or . for a blank.",
  several_grids: ({ line }: Line) => `Line ${line} holds a second grid, or the end of one. Keep one grid.`,
  too_many_lines: ({ max }: { max: number }) => `The text has more than ${max} lines. Keep only the grid.`,
  stray_character: ({ line, character }: Line & { character: string }) =>
    `Line ${line} has "${character}", which is neither a digit nor a blank. Write a blank as 0 or a dot.`,
  not_a_cell: ({ line, value }: Line & { value: string }) =>
    `Line ${line} has "${value}" where one cell should be. A cell is a digit from 1 to 9, or a blank.`,
  cell_count: ({ line, count }: Line & { count: number }) =>
    `Line ${line} has ${counted(count, "cell")}. A row has 9, and a grid on one line has 81.`,
  row_count: ({ line, count }: Line & { count: number }) =>
    `The grid that starts on line ${line} has ${counted(count, "row")}, and needs 9.`,
  empty_row: ({ line }: Line) =>
    `Line ${line} is an empty row that may or may not belong to a grid. Delete it, or write every blank as 0.`,
  extra_row: ({ line }: Line) => `Line ${line} is a row too many. A grid has 9.`,
  pencil_marks: ({ line }: Line) => `Line ${line} has pencil marks, which do not show the givens. Keep only those.`,
  marked_digits: ({ line }: Line) =>
    `Line ${line} has marks at some digits and not at others. Keep only the givens, and write every row the same way.`,
  spaces_as_blanks: ({ line }: Line) =>
    `Line ${line} seems to have spaces for blanks, which cannot be counted safely. Write each blank as 0 or a dot.`,
  other_size: ({ line, count, sizes }: Line & { count: number; sizes: readonly number[] }) =>
    `Line ${line} has ${count} cells, as in a ${sizes.map((size) => `${size}×${size}`).join(" or ")} grid. Only 9×9 grids are read.`,
  other_symbols: ({ line }: Line) =>
    `Line ${line} seems to start a grid of letters, or of another size. Only 9×9 grids of digits are read.`,
  other_variant: ({ line }: Line) => `Line ${line} starts a jigsaw or a killer. Only grids with plain boxes are read.`,
  other_rule: ({ line }: Line) =>
    `Line ${line} marks a diagonal Sudoku. Only solve reads those, with its variant set to diagonal.`,
  packed_grid: ({ line, value }: Line & { value: string }) =>
    `Line ${line} has "${value}", which may be a puzzle in another program's code. Write it as 81 cells, or delete it.`,
  bad_json: ({ line }: Line) => `The JSON that starts on line ${line} is broken or cut short.`,
  json_grid: ({ line, path }: Line & { path: string }) =>
    `In the JSON that starts on line ${line}, ${path} is not 81 cells or nine rows of nine, each a digit or a blank.`,
  json_too_long: ({ line, max }: Line & { max: number }) =>
    `The JSON that starts on line ${line} has more than ${max} characters. Write one document a line.`,
  json_too_deep: ({ line, max }: Line & { max: number }) =>
    `The JSON that starts on line ${line} is more than ${max} levels deep.`,
};

export const en = {
  summary: "Fill the grid so that every row, column and box holds each digit once.",
  captions: {
    title: (filled: number, cells: number, variant?: Variant) =>
      `${variant ? VARIANT_NAMES[variant] : "Sudoku"}, ${filled} of ${cells} cells filled`,
    /** What a text board cannot show. */
    rules: {
      diagonal: "Both long diagonals hold each digit once too.",
      jigsaw: "Each outlined region holds each digit once.",
      killer: "A cage's digits differ, and add up to the number on its top wall. Boxes end at # = : and ~.",
    },
    conflicts: (cells: readonly string[]) => `Conflicts: ${cells.join(" ")}`,
  },
  templates,
};

export type Captions = typeof en.captions;
