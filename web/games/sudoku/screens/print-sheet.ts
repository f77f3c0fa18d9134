import type { SudokuOptions } from "../../../../worker/games/sudoku/schemas.ts";
import { api } from "../../../shell/api.ts";
import type { Query } from "../../../shell/links.ts";

export interface Printed {
  readonly seed: string | null;
  readonly options: SudokuOptions;
  readonly link: string;
  readonly givens: string;
  readonly solution: string;
}

/** Short enough to leave room for "-2" in a seed's 64 characters. */
const STEM_LENGTH = 62;

async function fetchPuzzle(query: Query): Promise<Printed> {
  const { seed, options, link, view } = await api.sudoku.position(query);
  const { grid } = await api.sudoku.solution({ givens: view.givens });
  return { seed, options, link, givens: view.givens, solution: grid };
}

/** The puzzle that a link names, and for a sheet of four the seeds after it: banana-2, banana-3 and banana-4. */
export async function fetchSheet(query: Query, isFour: boolean): Promise<Printed[]> {
  const first = await fetchPuzzle(query);
  if (!isFour || first.seed === null) return [first];
  const stem = [...first.seed].slice(0, STEM_LENGTH).join("");
  return [first, ...(await Promise.all([2, 3, 4].map((place) => fetchPuzzle({ ...query, seed: `${stem}-${place}` }))))];
}
