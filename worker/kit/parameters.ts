import { excerpt, type Message } from "./message.ts";
import { message } from "./messages/index.ts";
import { isClose, nearest } from "./nearest.ts";
import { badParameter, malformed, ok, type Refusal, type Result } from "./result.ts";
import * as z from "./zod.ts";

/** Named values, each with its schema. */
export type FieldSchemas = Readonly<Record<string, z.ZodType>>;
export type Values = Readonly<Record<string, unknown>>;
export type JsonSchema = z.core.JSONSchema.JSONSchema;

const descriptions = new WeakMap<z.ZodType, JsonSchema>();

/** What a parameter accepts. The reader, the error messages, OpenAPI and `--help` all go by this. */
export function describe(parameter: z.ZodType): JsonSchema {
  const known = descriptions.get(parameter);
  if (known) return known;
  const { $schema: _, ...description } = z.toJSONSchema(parameter, { io: "input" });
  descriptions.set(parameter, description);
  return description;
}

/** Text that is not a value of the type stays text, for the schema to refuse. zod's coercion would read "" as 0. */
function fromText(text: string, schema: JsonSchema): unknown {
  const word = text.toLowerCase();
  if (schema.type === "array") return text === "" ? [] : text.split(",");
  if (schema.type === "boolean") return word === "true" || word === "false" ? word === "true" : text;
  if (schema.type === "integer" || schema.type === "number") return /^\d{1,9}$/.test(text) ? Number(text) : text;
  return schema.enum?.includes(word) ? word : text;
}

/** Reads parameters that came as text, from a query string or a command line. A list may come in parts. */
export function readParameters(fields: FieldSchemas, entries: Iterable<readonly [string, string]>): Result<Values> {
  const values: Record<string, unknown> = {};
  for (const [name, text] of entries) {
    if (!Object.hasOwn(fields, name)) return unknownParameter(name, Object.keys(fields));
    const [before, value] = [Object.hasOwn(values, name) && values[name], fromText(text, describe(fields[name]))];
    if (Array.isArray(before)) before.push(...(value as string[]));
    else if (Object.hasOwn(values, name)) return badParameter(name, message("given_twice", { parameter: name }));
    else values[name] = value;
  }
  return ok(values);
}

export function unknownParameter(name: string, names: readonly string[]): Refusal {
  const meant = nearest(name, names);
  const choices = meant !== null && !isClose(name, meant) && { choices: [...names] };
  const unknown = message("unknown_parameter", { parameter: excerpt(name), nearest: meant, ...choices });
  return { ...malformed(unknown), parameter: name };
}

function expectation(parameter: string, given: unknown, schema: JsonSchema): Message {
  const { type, minimum: min, maximum: max } = schema;
  const isWord = typeof given === "string" || typeof given === "number";
  const value = isWord ? excerpt(String(given)) : typeof given;
  const choices = type === "boolean" ? [true, false] : (schema.enum ?? (schema.const !== undefined && [schema.const]));
  if (choices) return message("not_a_choice", { parameter, value, choices: choices.map(String) });
  if (min !== undefined && max !== undefined) return message("not_in_range", { parameter, value, min, max });
  return message("wrong_type", { parameter, type: String(type) });
}

/** Checks each value against its schema, fills in the defaults, and leaves out what is unset. */
export function checkParameters(fields: FieldSchemas, given: Values): Result<Values, "bad_parameter"> {
  const values: Record<string, unknown> = {};
  for (const name in fields) {
    const schema = fields[name];
    const { success, data } = schema.safeParse(given[name]);
    if (!success) return badParameter(name, expectation(name, given[name], describe(schema)));
    if (data !== undefined) values[name] = data;
  }
  return ok(values);
}
