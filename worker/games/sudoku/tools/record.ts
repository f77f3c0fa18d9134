/** A record with more fields than this that hold grids is a collection, such as puzzles by their dates. */
const MAX_FIELDS = 32;

const hasDigit = (cells: string): boolean => /[1-9]/.test(cells);

function keepsDigitsOf(cells: string, puzzle: string): boolean {
  for (let cell = 0; cell < 81; cell++) if (puzzle[cell] !== "0" && puzzle[cell] !== cells[cell]) return false;
  return true;
}

/**
 * The puzzles in one record, given the grids in each of its fields as 81 digits. A grid without a digit is ignored
 * beside another, and one that keeps every digit of another is that puzzle's progress or solution.
 *
 * A grid is compared with the first in each other field, and with the one at its own place there. That covers a list
 * of steps beside a puzzle, and a list of solutions beside a list of puzzles, in linear time.
 */
export function puzzlesAmong(fields: readonly (readonly string[])[]): readonly string[] {
  const filled = fields.filter((grids) => grids.some(hasDigit));
  if (filled.length === 0) return fields[0] ?? [];
  if (filled.length > MAX_FIELDS) return fields.flat();
  const follows = (cells: string, puzzle: string | undefined, isLater: boolean): boolean =>
    puzzle !== undefined && (cells === puzzle ? isLater : keepsDigitsOf(cells, puzzle) && hasDigit(puzzle));
  return filled.flatMap((grids, field) =>
    grids.filter(
      (cells, place) =>
        !filled.some(
          (others, other) => other !== field && [0, place].some((at) => follows(cells, others[at], field > other)),
        ),
    ),
  );
}
