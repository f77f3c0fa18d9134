import { references } from "../games/references.ts";
import { about, describeParameter, subschemaOf } from "../kit/descriptions.ts";
import { listOf } from "../kit/message.ts";
import { splitInput } from "../kit/operation.ts";
import { type JsonSchema, unknownParameter } from "../kit/parameters.ts";
import { customPuzzleOptions } from "../kit/puzzle.ts";
import { argsSchema, catalogueReference, type OperationReference } from "../kit/reference.ts";
import { MAX_MOVES } from "../kit/replay.ts";
import type { RefusalKind } from "../kit/result.ts";
import * as z from "../kit/zod.ts";
import { VERSION } from "../version.ts";
import { type Problem, problemOf, STATUSES, TITLES } from "./problem.ts";
import { gamesOf, type Route } from "./route-table.ts";

const DESCRIPTION = `Same seed, same game, for everyone, forever.

A puzzle is named by its game, edition, seed and options. A position is a puzzle and a list of moves.
The server stores nothing: it recomputes every answer from the request, so send all the moves every time.
There are no keys, and any origin may call it.`;

/** Real pictures are too long to be examples. Swagger UI shows the SVG's example inside an <svg> element. */
const PICTURES: Readonly<Record<string, object>> = {
  "image/svg+xml": { schema: { type: "string", xml: { name: "svg" } }, example: "…" },
  "image/png": { schema: { type: "string", contentMediaType: "image/png" } },
};

const problemSchema = z.object({
  title: z.string(),
  status: z.int(),
  detail: about(z.string(), "A sentence that says what to change."),
  code: about(z.string(), "A stable name for the error."),
  args: argsSchema,
  parameter: about(z.optional(z.string()), "The parameter at fault."),
  moveIndex: about(z.optional(z.int()), "The move at fault, from 0."),
});

const catalogue = catalogueReference();

export const referenceFor = ({ game, name }: Route): OperationReference =>
  (game ? references[game.id as keyof typeof references] : catalogue)[name];

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);
const reference = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });
const operationId = ({ game, name }: Route): string => (game ? game.id + capitalized(name) : name);

/** Objects stay open, because a later release may add fields to an answer. */
function answerSchema(schema: z.ZodMiniType): JsonSchema {
  return subschemaOf(schema, {
    override({ jsonSchema }) {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
}

/** The name of a route's answer schema. Routes with the same schema, such as `position` and `play`, use the first's. */
const answerName = (route: Route, routes: readonly Route[]): string =>
  capitalized(operationId(routes.find((other) => referenceFor(other).answer === referenceFor(route).answer) as Route));

/** Real refusals, for examples: of a misspelt parameter, and where there are moves, of a bad one and of too many. */
function problemsOf(route: Route): Problem[] {
  const { operation, game } = route;
  const example = referenceFor(route).example as object;
  const lists = "moves" in example ? [["?"], Array(MAX_MOVES + 1).fill("?")] : [];
  const answers = lists.map((moves) => {
    const { parameters, body } = splitInput(operation, { ...example, moves });
    return operation.call(parameters, body);
  });
  const misspelt = unknownParameter("sead", Object.keys(operation.parameters));
  return [misspelt, ...answers].flatMap((answer) => (answer.ok ? [] : problemOf(answer, "en", game)));
}

function errorsOf(route: Route): object {
  const { body, codes } = route.operation;
  const problems = problemsOf(route);
  const common: Record<RefusalKind, string[]> = {
    malformed: ["unknown_parameter", "bad_parameter", ...(body ? ["bad_body"] : [])],
    oversized: body ? ["too_large"] : [],
    forbidden: [],
  };
  const responses = (Object.keys(STATUSES) as RefusalKind[]).flatMap((kind) => {
    const all = [...new Set([...common[kind], ...(codes?.[kind] ?? [])])];
    if (all.length === 0) return [];
    const status = STATUSES[kind];
    const quoted = all.map((code) => `\`${code}\``);
    const description = `${TITLES[status]}: ${listOf(quoted, "or")}.`;
    const schema = { allOf: [reference("Problem"), { type: "object", properties: { code: { enum: all } } }] };
    const example = problems.find((problem) => problem.status === status);
    return [[status, { description, content: { "application/problem+json": { schema, example } } }]];
  });
  return Object.fromEntries(responses);
}

function describeRoute(route: Route, routes: readonly Route[]): object {
  const { operation, game } = route;
  const { textField, mediaType } = operation;
  const { summary, description, example: input } = referenceFor(route);
  const example = splitInput(operation, input);
  const exampleAnswer = (): unknown => {
    const answer = operation.call(example.parameters, example.body);
    if (!answer.ok) throw new Error(`The example of ${route.path} is refused: ${answer.code}`);
    return answer.value;
  };

  const parameters = Object.entries(operation.parameters).map(([name, parameter]) => {
    const { description, ...schema } = describeParameter(name, parameter);
    const commaSeparated = schema.type === "array" && { style: "form", explode: false };
    const required =
      (name === "seed" && !operation.wantsSeed && customPuzzleOptions(game ?? {}).length === 0) || undefined;
    return { name, in: "query", description, required, schema, ...commaSeparated, example: example.parameters[name] };
  });
  const requestBody = operation.body && {
    required: true,
    content: {
      "application/json": { schema: subschemaOf(operation.body, { io: "input" }), example: example.body },
      ...(textField && { "text/plain": { schema: { type: "string" }, example: example.body?.[textField] } }),
    },
  };
  const content = mediaType
    ? { [mediaType]: PICTURES[mediaType] ?? { schema: { type: "string" }, example: exampleAnswer() } }
    : { "application/json": { schema: reference(answerName(route, routes)), example: exampleAnswer() } };
  return {
    operationId: operationId(route),
    tags: [game?.title.en ?? "All games"],
    summary,
    description,
    parameters,
    requestBody,
    responses: { 200: { description: "The answer.", content }, ...errorsOf(route) },
  };
}

function buildDocument(routes: readonly Route[]): object {
  const answers = new Map(routes.map((route) => [answerName(route, routes), referenceFor(route).answer]));
  const schemas = [...answers].flatMap(([name, answer]) => (answer ? [[name, answerSchema(answer)]] : []));
  return {
    openapi: "3.1.0",
    info: {
      title: "Sameseed",
      version: VERSION,
      description: DESCRIPTION,
      license: { name: "MIT", identifier: "MIT" },
    },
    // Relative to this document, so it is right on any host and under any prefix.
    servers: [{ url: ".." }],
    security: [],
    tags: [
      { name: "All games" },
      ...gamesOf(routes).map(({ title, messages }) => ({ name: title.en, description: messages.en.summary })),
    ],
    paths: Object.fromEntries(
      routes.map((route) => [route.path, { [route.method.toLowerCase()]: describeRoute(route, routes) }]),
    ),
    components: { schemas: { Problem: answerSchema(problemSchema), ...Object.fromEntries(schemas) } },
  };
}

/** The OpenAPI document, made from the schemas that check requests. Each example's answer is the real one. */
export const openApiText = (routes: readonly Route[]): string => JSON.stringify(buildDocument(routes));
