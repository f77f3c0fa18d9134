import type { Filled } from "./operation.ts";
import { describe, type FieldSchemas, type Values } from "./parameters.ts";
import { badParameter, ok, type Result } from "./result.ts";
import { canonicalSeed } from "./seed.ts";
import { say } from "./messages/en.ts";
import * as z from "./zod.ts";

/** What it takes to name a game's puzzles. */
export interface Naming<Fields extends FieldSchemas = FieldSchemas, Options = Values> {
  readonly id: string;
  /** The generators that exist. A request without an edition means 1, forever. */
  readonly editions: readonly number[];
  /** Each option with its range, its description and, where that is fixed, its default. */
  readonly options: Fields;
  /** Checks the options against each other, and fills in the defaults that depend on others. */
  resolveOptions?(options: Filled<Fields>): Result<Options>;
  /** An option that spells a whole puzzle out, and so stands in for the seed and for every other option. */
  readonly spelledOutBy?: string;
}

/** The four things that name a puzzle, and the page that plays it. */
export interface Puzzle<Options = Values> {
  game: string;
  edition: number;
  /** Null when an option spells the puzzle out. */
  seed: string | null;
  options: Options;
  link: string;
}

type NameParameters = { seed: z.ZodOptional<z.ZodString>; edition: z.ZodDefault<z.ZodLiteral<number>> };

const seedParameter = z
  .string()
  .optional()
  .describe("Any text of 1 to 64 characters. Letter case, full-width forms and outer spaces make no difference.");

/** The parameters of an operation on one puzzle. */
export function puzzleParameters<Fields extends FieldSchemas>(
  naming: Naming<Fields, unknown>,
): NameParameters & Fields {
  const edition = z.literal(naming.editions).default(1).describe("Which generator makes the puzzle.");
  return { seed: seedParameter, edition, ...naming.options };
}

type PuzzleSchema<Fields extends FieldSchemas> = z.ZodObject<{
  game: z.ZodLiteral<string>;
  edition: z.ZodLiteral<number>;
  seed: z.ZodNullable<z.ZodString>;
  options: z.ZodObject<z.core.util.Writeable<Fields>>;
  link: z.ZodString;
}>;

/** The schema of `Puzzle`, to be extended with what an operation says about the puzzle. */
export function puzzleSchema<Fields extends FieldSchemas>(naming: Naming<Fields, unknown>): PuzzleSchema<Fields> {
  const { spelledOutBy: sole } = naming;
  const every = z.object(naming.options);
  // An option that spells the puzzle out comes alone, without the others' defaults.
  const forms = sole ? z.union([z.strictObject({ [sole]: naming.options[sole].nonoptional() }), every]) : every;
  const options = (forms as typeof every).describe(
    "With the defaults filled in. Sent back, they give the same puzzle.",
  );
  const seed = z.string().describe("In canonical form.");
  return z.object({
    game: z.literal(naming.id),
    edition: z.literal(naming.editions),
    seed: seed.nullable(),
    options,
    link: z.string().describe("The puzzle's page, without an origin. With /v1 before it, it asks for the puzzle."),
  });
}

/** Do the parameters leave the puzzle open? */
export const lacksSeed = ({ spelledOutBy }: Pick<Naming, "spelledOutBy">, given: Values): boolean =>
  given.seed === undefined && !(spelledOutBy && given[spelledOutBy] !== undefined);

function resolveOptions(naming: Naming<FieldSchemas, unknown>, options: Values): Result<Values> {
  return (naming.resolveOptions?.(options) ?? ok(options)) as Result<Values>;
}

/** Would the option have this value if it were left out? */
function isDefault(naming: Naming<FieldSchemas, unknown>, options: Values, name: string): boolean {
  const fixed = describe(naming.options[name]).default;
  if (fixed !== undefined) return fixed === options[name];
  const without = resolveOptions(naming, { ...options, [name]: undefined });
  return without.ok && without.value[name] === options[name];
}

/** Chat apps end a link at these characters, which `encodeURIComponent` leaves alone. */
const encode = (value: unknown): string =>
  encodeURIComponent(String(value)).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

function linkTo(naming: Naming<FieldSchemas, unknown>, page: string, puzzle: Omit<Puzzle, "link">): string {
  const { seed, edition, options } = puzzle;
  const chosen = Object.keys(naming.options).filter((name) => name in options && !isDefault(naming, options, name));
  const pairs = [["seed", seed], ["edition", edition], ...chosen.map((name) => [name, options[name]])];
  const query = pairs.filter(([, value]) => value !== null).map(([name, value]) => `${name}=${encode(value)}`);
  return `${page}?${query.join("&")}`;
}

function seedOf({ spelledOutBy, options }: Naming<FieldSchemas, unknown>, given: Values): Result<string | null> {
  if (spelledOutBy && given[spelledOutBy] !== undefined) {
    const other = ["seed", ...Object.keys(options)].find((name) => name !== spelledOutBy && given[name] !== undefined);
    return other ? badParameter(spelledOutBy, say("cannot_go_together", { parameter: spelledOutBy, other })) : ok(null);
  }
  return typeof given.seed === "string" ? canonicalSeed(given.seed) : badParameter("seed", say("seed_missing"));
}

/**
 * Names the puzzle that a request asks for, without generating it.
 * `input` and `given` are what an operation's `run` receives; `page` is the path of its link.
 */
export function namePuzzle<Fields extends FieldSchemas, Options = Filled<Fields>>(
  naming: Naming<Fields, Options>,
  input: Values,
  given: Values,
  page = `/${naming.id}`,
): Result<Puzzle<Options>> {
  const seed = seedOf(naming, given);
  if (!seed.ok) return seed;
  const applies = (name: string): boolean => name in input && (seed.value !== null || name === naming.spelledOutBy);
  const names = Object.keys(naming.options).filter(applies);
  const options = resolveOptions(naming, Object.fromEntries(names.map((name) => [name, input[name]])));
  if (!options.ok) return options;
  const puzzle = { game: naming.id, edition: input.edition as number, seed: seed.value, options: options.value };
  return ok({ ...puzzle, link: linkTo(naming, page, puzzle) } as Puzzle<Options>);
}
