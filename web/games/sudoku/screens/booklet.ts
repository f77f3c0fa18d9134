import type { SudokuOptions, SudokuView } from "../../../../worker/games/sudoku/schemas.ts";
import { excerpt } from "../../../../worker/kit/message.ts";
import { message } from "../../../../worker/kit/messages/index.ts";
import { badParameter, ok, type Result } from "../../../../worker/kit/result.ts";
import { api } from "../../../shell/api.ts";
import { parametersOf, type Query, withQuery } from "../../../shell/puzzle-ref.ts";
import { factsOf } from "../kinds.ts";

/** The largest `count`, and the largest `first` number. */
export const MOST = { count: 500, first: 9999 };
export const MAX_TITLE_LENGTH = 60;
export const PER_PAGE = ["1", "2", "4", "6"];
/** What can be left off, each by a parameter of this name. */
export const PARTS = ["solutions", "pupil", "seeds", "qr", "credit"] as const;
/** A `level` that goes through all the kind's levels, with as many puzzles at each. */
export const RISING = "rising";

const LEVELS = ["easy", "medium", "hard", "diabolical"];
const MAX_SEED_LENGTH = 64;
const PARALLEL_REQUESTS = 6;

type Part = (typeof PARTS)[number];

/** What to print. */
export interface Plan {
  /** The first puzzle, with its seed. Its `level` may be `RISING`. */
  readonly query: Query;
  readonly count: number;
  /** The first puzzle's number. */
  readonly first: number;
  readonly perPage: number;
  /** Empty for the game's own. */
  readonly title: string;
  /** Only the parts that the user has switched on or off. */
  readonly parts: Readonly<Partial<Record<Part, boolean>>>;
}

export interface Printed {
  readonly seed: string | null;
  readonly options: SudokuOptions;
  readonly link: string;
  readonly view: SudokuView;
  readonly solution?: string;
}

/** Every part is printed by default, but the line for a pupil's name, which only small grids have. */
export const shows = ({ parts, query }: Plan, part: Part): boolean =>
  parts[part] ?? (part !== "pupil" || query.size !== undefined);

/** The page's own parameters, refused as the API would refuse its own. */
export function readLayout(parameters: URLSearchParams): Result<Omit<Plan, "query">> {
  const given = (name: string): string | undefined => parameters.get(name)?.toLowerCase();
  for (const [parameter, max] of Object.entries(MOST)) {
    const value = given(parameter) ?? "1";
    if (!/^\d+$/.test(value) || Number(value) < 1 || Number(value) > max)
      return badParameter(parameter, message("not_in_range", { parameter, value: excerpt(value), min: 1, max }));
  }
  for (const parameter of ["per", ...PARTS]) {
    const [value, choices] = [given(parameter), parameter === "per" ? PER_PAGE : ["true", "false"]];
    if (value !== undefined && !choices.includes(value))
      return badParameter(parameter, message("not_a_choice", { parameter, value: excerpt(value), choices }));
  }
  const count = Number(given("count") ?? 1);
  return ok({
    count,
    first: Number(given("first") ?? 1),
    perPage: Number(given("per") ?? (count > 2 ? 4 : count)),
    title: [...(parameters.get("title") ?? "")].slice(0, MAX_TITLE_LENGTH).join(""),
    parts: Object.fromEntries(PARTS.filter(given).map((part) => [part, given(part) === "true"])),
  });
}

/** Has the API check the query, draw a seed if it has none, and put it in canonical form. */
export async function canonicalQuery(query: Query): Promise<Query> {
  const isRising = query.level?.toLowerCase() === RISING;
  const { link } = await api.sudoku.position(isRising ? { ...query, level: "easy" } : query);
  return { ...Object.fromEntries(parametersOf(link)), ...(isRising && { level: RISING }) };
}

export const linkOf = ({ query, count, first, perPage, title, parts }: Plan): string =>
  withQuery("/sudoku/print", {
    ...query,
    count,
    per: perPage,
    ...parts,
    ...(first > 1 && { first }),
    ...(title && { title }),
  });

export const levelsOf = ({ size, variant }: Query): string[] => LEVELS.slice(0, size || variant ? 3 : 4);

/** A booklet of a custom puzzle has only that one. */
export const countOf = ({ query, count }: Plan): number => (query.seed === undefined ? 1 : count);

/** The first puzzle has the seed itself, and those after it banana-2, banana-3 and so on. Further tries add -2, -3. */
function queryAt({ query, count }: Plan, index: number, attempt = 1): Query {
  if (query.seed === undefined) return query;
  const suffix = index === 0 ? "" : `-${index + 1}${attempt > 1 ? `-${attempt}` : ""}`;
  const seed = [...query.seed].slice(0, MAX_SEED_LENGTH - suffix.length).join("") + suffix;
  const levels = levelsOf(query);
  const level = query.level === RISING && levels[Math.floor((index * levels.length) / count)];
  return { ...query, seed, ...(level && { level }) };
}

/** So that a larger count, or another try after a failure, asks only for what is missing. */
const fetched = new Map<string, Printed>();

async function fetchPuzzle(query: Query, withSolution: boolean): Promise<Printed> {
  const key = JSON.stringify(query);
  const { seed, options, link, view, solution }: Printed = fetched.get(key) ?? (await api.sudoku.position(query));
  const grid =
    solution ?? (withSolution ? (await api.sudoku.solution(query as Query & { seed: string })).grid : undefined);
  const puzzle = { seed, options, link, view, solution: grid };
  fetched.set(key, puzzle);
  return puzzle;
}

/** The plan's puzzles, none twice. `onProgress` gets how many have come, and returns whether the rest are still wanted. */
export async function fetchPuzzles(plan: Plan, onProgress: (done: number) => boolean): Promise<Printed[]> {
  const fetchAt = (index: number, attempt?: number): Promise<Printed> =>
    fetchPuzzle(queryAt(plan, index, attempt), shows(plan, "solutions"));
  const puzzles = new Map<string, Printed>();
  const keyOf = ({ view }: Printed): string => JSON.stringify(factsOf(view));
  while (puzzles.size < countOf(plan) && onProgress(puzzles.size)) {
    const length = Math.min(PARALLEL_REQUESTS, countOf(plan) - puzzles.size);
    for (let puzzle of await Promise.all(Array.from({ length }, (_, at) => fetchAt(puzzles.size + at)))) {
      // Even the smallest grid has far more puzzles than a book has room for, so this ends.
      for (let attempt = 2; puzzles.has(keyOf(puzzle)); attempt++) puzzle = await fetchAt(puzzles.size, attempt);
      puzzles.set(keyOf(puzzle), puzzle);
    }
  }
  return [...puzzles.values()];
}
