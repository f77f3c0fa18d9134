import { message } from "./messages/index.ts";
import type { Filled } from "./operation.ts";
import { acceptedBy, type FieldSchemas, type Values } from "./parameters.ts";
import { badParameter, ok, type Result } from "./result.ts";
import { canonicalSeed } from "./seed.ts";
import * as z from "./zod.ts";

/** For each option that has any, the parameters that cannot go with it. */
type Exclusions<Fields extends FieldSchemas = FieldSchemas> = {
  readonly [Name in keyof Fields]?: readonly ((keyof Fields & string) | "seed")[];
};

/** The part of a game that identifies its puzzles: its id, editions and options. */
export interface Naming<Fields extends FieldSchemas = FieldSchemas, Options = Values> {
  readonly id: string;
  /** The generators that exist. A request without an edition means 1, forever. */
  readonly editions: readonly number[];
  /** Each option with its range and, where that is fixed, its default. */
  readonly options: Fields;
  /** Checks the options against each other, and fills in the defaults that depend on others. */
  resolveOptions?(options: Filled<Fields>): Result<Options, "bad_parameter">;
  /**
   * A request that gives an option and one that it excludes is refused. Otherwise the excluded option is dropped with
   * its default, before `resolveOptions` runs. An option that excludes the seed holds a custom puzzle, as in
   * `{ givens: ["seed", "level"] }`.
   */
  readonly excludes?: NoInfer<Exclusions<Fields>>;
  /** For an option without a default, the value that means the same as leaving it out, and so excludes nothing. */
  readonly sameAsUnset?: NoInfer<Partial<Filled<Fields>>>;
}

/** The four things that name a puzzle, and the page that plays it. */
export interface Puzzle<Options = Values> {
  game: string;
  edition: number;
  /** Null for a custom puzzle. */
  seed: string | null;
  options: Options;
  link: string;
}

type NameParameters = { seed: typeof seedParameter; edition: z.ZodMiniDefault<z.ZodMiniLiteral<number>> };

const seedParameter = z.optional(z.string());

/** The parameters of an operation on one puzzle. */
export function puzzleParameters<Fields extends FieldSchemas>(
  naming: Pick<Naming<Fields>, "editions" | "options">,
): NameParameters & Fields {
  return { seed: seedParameter, edition: z.withDefault(z.literal(naming.editions), 1), ...naming.options };
}

/** The options that hold a whole puzzle, and so stand in for the seed. */
export const customPuzzleOptions = ({ excludes = {} }: Pick<Naming, "excludes">): string[] =>
  Object.keys(excludes).filter((name) => excludes[name]?.includes("seed"));

/** True if the parameters have neither a seed nor a custom puzzle. */
export const lacksSeed = (naming: Pick<Naming, "excludes">, given: Values): boolean =>
  ["seed", ...customPuzzleOptions(naming)].every((name) => given[name] === undefined);

function resolveOptions(naming: Naming, options: Values): Result<Values, "bad_parameter"> {
  return (naming.resolveOptions?.(options) ?? ok(options)) as Result<Values, "bad_parameter">;
}

/** Would the option have this value if it were left out? */
function isDefault(naming: Naming, options: Values, name: string): boolean {
  const fixed = acceptedBy(naming.options[name]).default;
  if (fixed !== undefined) return fixed === options[name];
  const without = resolveOptions(naming, { ...options, [name]: undefined });
  return without.ok && without.value[name] === options[name];
}

/** Chat apps end a link at these characters, which `encodeURIComponent` leaves alone. */
const encode = (value: unknown): string =>
  encodeURIComponent(String(value)).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

function linkTo(naming: Naming, page: string, puzzle: Omit<Puzzle, "link">): string {
  const { seed, edition, options } = puzzle;
  const chosen = Object.keys(naming.options).filter((name) => name in options && !isDefault(naming, options, name));
  const pairs = [["seed", seed], ["edition", edition], ...chosen.map((name) => [name, options[name]])];
  const query = pairs.filter(([, value]) => value !== null).map(([name, value]) => `${name}=${encode(value)}`);
  return `${page}?${query.join("&")}`;
}

/** The parameters that the given options exclude. Refuses the request if it gives one of those too. */
function excludedBy(
  { excludes = {} }: Pick<Naming, "excludes">,
  isGiven: (name: string) => boolean,
): Result<string[], "bad_parameter"> {
  const excluding = Object.keys(excludes).filter(isGiven);
  for (const parameter of excluding) {
    const other = excludes[parameter]?.find(isGiven);
    if (other) return badParameter(parameter, message("cannot_go_together", { parameter, other }));
  }
  return ok(excluding.flatMap((name) => excludes[name] ?? []));
}

export const seedOf = ({ seed }: Values): Result<string, "bad_parameter"> =>
  typeof seed === "string" ? canonicalSeed(seed) : badParameter("seed", message("seed_missing"));

/**
 * Names the puzzle that a request asks for, without generating it.
 * `input` and `given` are what an operation's `run` receives; `page` is the path of its link.
 */
export function namePuzzle<Fields extends FieldSchemas, Options = Filled<Fields>>(
  naming: Naming<Fields, Options>,
  input: Values,
  given: Values,
  page = `/${naming.id}`,
): Result<Puzzle<Options>, "bad_parameter"> {
  const isSet = (name: string): boolean => name in input && input[name] !== (naming as Naming).sameAsUnset?.[name];
  const excluded = excludedBy(naming as Naming, (name) => given[name] !== undefined && isSet(name));
  if (!excluded.ok) return excluded;
  const seed = excluded.value.includes("seed") ? ok(null) : seedOf(given);
  if (!seed.ok) return seed;
  const names = Object.keys(naming.options).filter((name) => isSet(name) && !excluded.value.includes(name));
  const options = resolveOptions(naming as Naming, Object.fromEntries(names.map((name) => [name, input[name]])));
  if (!options.ok) return options;
  const puzzle = { game: naming.id, edition: input.edition as number, seed: seed.value, options: options.value };
  return ok({ ...puzzle, link: linkTo(naming as Naming, page, puzzle) } as Puzzle<Options>);
}
