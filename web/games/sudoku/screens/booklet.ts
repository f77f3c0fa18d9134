import type { SudokuOptions } from "../../../../worker/games/sudoku/schemas.ts";
import { excerpt } from "../../../../worker/kit/message.ts";
import { message } from "../../../../worker/kit/messages/index.ts";
import { badParameter, ok, type Result } from "../../../../worker/kit/result.ts";
import { api } from "../../../shell/api.ts";
import { parametersOf, type Query, withQuery } from "../../../shell/puzzle-ref.ts";

export const MAX_COUNT = 100;
export const PER_PAGE = ["1", "2", "4", "6"];
/** In place of a level: all four, in equal parts. */
export const RISING = "rising";

const LEVELS = ["easy", "medium", "hard", "diabolical"];
const MAX_SEED_LENGTH = 64;
const PARALLEL_REQUESTS = 4;

/** What to print. */
export interface Plan {
  /** The first puzzle, with its seed. Its `level` may be `RISING`. */
  readonly query: Query;
  readonly count: number;
  readonly perPage: number;
  readonly withSolutions: boolean;
}

export interface Printed {
  readonly seed: string | null;
  readonly options: SudokuOptions;
  readonly link: string;
  readonly givens: string;
  readonly solution: string;
}

/** The page's own parameters, refused as the API would refuse its own. */
export function readLayout(parameters: URLSearchParams): Result<Omit<Plan, "query">> {
  const count = parameters.get("count") ?? "1";
  if (!/^\d+$/.test(count) || Number(count) < 1 || Number(count) > MAX_COUNT) {
    const args = { parameter: "count", value: excerpt(count), min: 1, max: MAX_COUNT };
    return badParameter("count", message("not_in_range", args));
  }
  const per = parameters.get("per") ?? (Number(count) > 2 ? "4" : String(Number(count)));
  const solutions = parameters.get("solutions")?.toLowerCase() ?? "true";
  for (const [parameter, value, choices] of [
    ["per", per, PER_PAGE],
    ["solutions", solutions, ["true", "false"]],
  ] as [string, string, string[]][]) {
    if (!choices.includes(value))
      return badParameter(parameter, message("not_a_choice", { parameter, value: excerpt(value), choices }));
  }
  return ok({ count: Number(count), perPage: Number(per), withSolutions: solutions === "true" });
}

/** Has the API check the query, draw a seed if it has none, and put it in canonical form. */
export async function canonicalQuery(query: Query): Promise<Query> {
  const isRising = query.level?.toLowerCase() === RISING;
  const { link } = await api.sudoku.position(isRising ? { ...query, level: "easy" } : query);
  return { ...Object.fromEntries(parametersOf(link)), ...(isRising && { level: RISING }) };
}

export const linkOf = ({ query, count, perPage, withSolutions }: Plan): string =>
  withQuery("/sudoku/print", { ...query, count, per: perPage, solutions: withSolutions });

/** The first puzzle has the seed itself, and those after it banana-2, banana-3 and so on. A custom puzzle is alone. */
export function queriesOf({ query, count }: Pick<Plan, "query" | "count">): Query[] {
  if (query.seed === undefined) return [query];
  return Array.from({ length: count }, (_, index) => {
    const suffix = index === 0 ? "" : `-${index + 1}`;
    const seed = [...query.seed].slice(0, MAX_SEED_LENGTH - suffix.length).join("") + suffix;
    const level = query.level === RISING && LEVELS[Math.floor((index * LEVELS.length) / count)];
    return { ...query, seed, ...(level && { level }) };
  });
}

/** So that a larger count, or another try after a failure, asks only for what is missing. */
const fetched = new Map<string, Printed>();

async function fetchPuzzle(query: Query): Promise<Printed> {
  const key = JSON.stringify(query);
  const known = fetched.get(key);
  if (known) return known;
  const { seed, options, link, view } = await api.sudoku.position(query);
  const { grid } = await api.sudoku.solution({ givens: view.givens });
  const puzzle = { seed, options, link, givens: view.givens, solution: grid };
  fetched.set(key, puzzle);
  return puzzle;
}

/** `onProgress` gets how many have come, and returns whether the rest are still wanted. */
export async function fetchPuzzles(
  queries: readonly Query[],
  onProgress: (done: number) => boolean,
): Promise<Printed[]> {
  const puzzles: Printed[] = [];
  while (puzzles.length < queries.length && onProgress(puzzles.length)) {
    const next = queries.slice(puzzles.length, puzzles.length + PARALLEL_REQUESTS);
    puzzles.push(...(await Promise.all(next.map(fetchPuzzle))));
  }
  return puzzles;
}
