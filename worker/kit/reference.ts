// What the API's reference says of each operation: its words, an example and the schema of its answer.
// Only OpenAPI reads this, so no request waits for it, and neither the Worker nor the library holds it.

import { dailyParameters } from "./catalogue.ts";
import { SERIES } from "./daily.ts";
import { about, describeFields } from "./descriptions.ts";
import type { Args } from "./message.ts";
import type { Operation } from "./operation.ts";
import type { FieldSchemas } from "./parameters.ts";
import type { PublishedGame } from "./publish.ts";
import type { Naming } from "./puzzle.ts";
import { MAX_MOVES } from "./replay.ts";
import * as z from "./zod.ts";

export interface OperationReference<Input = unknown, Output = unknown> {
  /** One line. */
  readonly summary: string;
  readonly description?: string;
  /** A real request. OpenAPI shows it with its answer. */
  readonly example: Input;
  /** Unset when the answer is not JSON. */
  readonly answer?: z.ZodMiniType<Output>;
}

export type Reference = Readonly<Record<string, OperationReference>>;

export const argsSchema = about(
  z.record(z.string(), z.unknown()),
  "The values that the message uses, for wording it yourself.",
) as z.ZodMiniType<Args>;

export const messageSchema = z.object({
  code: about(z.string(), "A stable name for the message."),
  text: about(z.string(), "The message, in the language that `lang` asks for."),
  args: argsSchema,
});

/** Extend it with what a game's hint adds. */
export const hintSchema = z.object({
  move: about(z.string(), "A legal move, in canonical form."),
  reason: messageSchema,
});

/** Extend it with what a game's solution adds. */
export const solutionSchema = z.object({ moves: about(z.array(z.string()), "Moves that win from the start.") });

type PuzzleSchema<Fields extends FieldSchemas> = z.ZodMiniObject<{
  game: z.ZodMiniLiteral<string>;
  edition: z.ZodMiniLiteral<number>;
  seed: z.ZodMiniNullable<z.ZodMiniString<string>>;
  options: z.ZodMiniObject<z.core.util.Writeable<Fields>>;
  link: z.ZodMiniString<string>;
}>;

/** The schema of `Puzzle`, to be extended with what an operation says about the puzzle. */
export function puzzleSchema<Fields extends FieldSchemas>(naming: Naming<Fields, unknown>): PuzzleSchema<Fields> {
  const every = z.object(naming.options);
  const partial = Object.entries(naming.excludes ?? {}).map(([name, excluded = []]) => {
    const kept = Object.entries(naming.options).filter(([other]) => !(excluded as string[]).includes(other));
    return z.strictObject({ ...Object.fromEntries(kept), [name]: z.nonoptional(naming.options[name]) });
  });
  const forms = partial.length > 0 ? z.union([...partial, every]) : every;
  return z.object({
    game: z.literal(naming.id),
    edition: z.literal(naming.editions),
    seed: z.nullable(about(z.string(), "In canonical form.")),
    options: about(forms as typeof every, "With the defaults filled in. Sent back, they give the same puzzle."),
    link: about(z.string(), "The puzzle's page, without an origin. With /v1 before it, it asks for the puzzle."),
  });
}

type Standard = "position" | "play" | "hint" | "solution" | "svg" | "png" | "text";
type AnswerOf<Of> = Of extends Operation<unknown, infer Output> ? Output : never;
type ViewOf<Table> = AnswerOf<Table["play" & keyof Table]> extends { view: infer View } ? View : never;

/** The schemas of the standard answers, and all about each tool. */
type Parts<Table> = { readonly view: z.ZodMiniType<ViewOf<Table>> } & {
  readonly [Name in keyof Table & ("hint" | "solution")]: z.ZodMiniType<AnswerOf<Table[Name]>>;
} & {
  readonly [Name in Exclude<keyof Table, Standard>]: Table[Name] extends Operation<infer Input, infer Output>
    ? OperationReference<Input, Output>
    : never;
};

/** The reference of each of a game's operations, by name. */
export function referenceOf<Table extends PublishedGame["operations"]>(
  game: PublishedGame<Table>,
  parts: NoInfer<Parts<Table>>,
): Reference {
  const { view, hint, solution, ...tools } = parts as Record<string, z.ZodMiniType>;
  const title = game.title.en;
  const example = { seed: "banana", moves: [...game.exampleMoves] };
  const answer = z.extend(puzzleSchema(game), {
    moves: about(z.array(z.string()), "In canonical form."),
    status: z.enum(["playing", "won", "lost", "drawn"]),
    view,
  });
  const body = game.operations.play.body?.shape as FieldSchemas;
  describeFields(body, {
    moves: `The moves so far, in order, at most ${MAX_MOVES}.`,
    ...(body.bot && {
      bot: "Who moves for the other seats, until it is the player's turn. Without it the server only referees.",
    }),
  });
  const drawing = (kind: string) => ({ summary: `Draw a position of ${title} as ${kind}`, example });
  return {
    position: {
      summary: `Get a puzzle of ${title}, or a position in it`,
      description: "With neither a seed nor moves, the server draws a seed.",
      example,
      answer,
    },
    play: { summary: `Verify moves in ${title}`, example, answer },
    hint: { summary: `Get a good next move in ${title}, and why`, example, answer: hint },
    solution: { summary: `Get moves that win a puzzle of ${title}`, example: { seed: example.seed }, answer: solution },
    svg: drawing("SVG"),
    png: drawing("PNG"),
    text: drawing("text"),
    ...tools,
  };
}

/** The reference of the operations that are about all games at once. */
export function catalogueReference(): Reference {
  const anyObject = z.record(z.string(), z.unknown());
  const game = z.object({
    id: z.string(),
    title: z.string(),
    summary: z.string(),
    editions: z.array(z.int()),
    options: about(anyObject, "The game's options as a JSON Schema."),
    excludes: about(
      z.record(z.string(), z.array(z.string())),
      "For each option that has any, the parameters that cannot go with it.",
    ),
  });
  const puzzle = z.object({
    game: z.string(),
    edition: z.int(),
    seed: z.string(),
    options: anyObject,
    link: z.string(),
  });
  describeFields(dailyParameters, {
    date: "Any real day as YYYY-MM-DD. The default is today in UTC.",
    series: {
      description: "The seeds are {series}-{date}. The default is daily, or the site's own.",
      pattern: SERIES.source,
    },
  });
  return {
    games: { summary: "List the games and their options", example: {}, answer: z.object({ games: z.array(game) }) },
    daily: {
      summary: "Get the daily puzzle of each game",
      description:
        "A daily is the seed daily-YYYY-MM-DD with the default options, the same worldwide, unless a site has its own. Use the edition that it names.",
      example: { date: "2026-12-25" },
      answer: z.object({ date: z.string(), puzzles: z.array(puzzle) }),
    },
  };
}
