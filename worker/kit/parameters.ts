import { excerpt, type Message } from "./message.ts";
import { message } from "./messages/index.ts";
import { isClose, nearest } from "./nearest.ts";
import { badParameter, malformed, ok, type Refusal, type Result } from "./result.ts";
import type * as z from "./zod.ts";

/** Named values, each with its schema. */
export type FieldSchemas = Readonly<Record<string, z.ZodMiniType>>;
export type Values = Readonly<Record<string, unknown>>;
export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** What a parameter accepts, in JSON Schema's words. zod's own conversion would add a fifth to a small bundle. */
interface Accepted {
  readonly type: string;
  readonly choices?: readonly unknown[];
  readonly min?: number;
  readonly max?: number;
  readonly default?: unknown;
}

export function acceptedBy(parameter: z.core.$ZodType): Accepted {
  const { def, values } = (parameter as z.core.$ZodTypes)._zod;
  if (def.type === "optional") return acceptedBy(def.innerType);
  if (def.type === "default") return { ...acceptedBy(def.innerType), default: def.defaultValue };
  if (values) return { type: typeof [...values][0], choices: [...values] };
  if (def.type === "boolean") return { type: def.type, choices: [true, false] };
  if (def.type !== "number") return { type: def.type };
  const limits = (def.checks ?? []).map((check) => check._zod.def as z.core.$ZodCheckLessThanDef);
  const limit = (kind: string) => limits.find(({ check }) => check === kind)?.value as number | undefined;
  return {
    type: "format" in def ? "integer" : "number",
    min: limit("greater_than"),
    max: limit("less_than"),
  };
}

/** Text that is not a value of the type stays text, for the schema to refuse. zod's coercion would read "" as 0. */
function fromText(text: string, { type, choices }: Accepted): unknown {
  const word = text.toLowerCase();
  if (type === "array") return text === "" ? [] : text.split(",");
  if (type === "boolean") return word === "true" || word === "false" ? word === "true" : text;
  if (type === "integer" || type === "number") return /^\d{1,9}$/.test(text) ? Number(text) : text;
  return choices?.includes(word) ? word : text;
}

/** Reads parameters that came as text, from a query string or a command line. A list may come in parts. */
export function readParameters(fields: FieldSchemas, entries: Iterable<readonly [string, string]>): Result<Values> {
  const values: Record<string, unknown> = {};
  for (const [name, text] of entries) {
    if (!Object.hasOwn(fields, name)) return unknownParameter(name, Object.keys(fields));
    const value = fromText(text, acceptedBy(fields[name]));
    if (!Object.hasOwn(values, name)) values[name] = value;
    else if (Array.isArray(values[name])) values[name].push(...(value as string[]));
    else return badParameter(name, message("given_twice", { parameter: name }));
  }
  return ok(values);
}

export function unknownParameter(name: string, names: readonly string[]): Refusal {
  const meant = nearest(name, names);
  const choices = meant !== null && !isClose(name, meant) && { choices: [...names] };
  const unknown = message("unknown_parameter", { parameter: excerpt(name), nearest: meant, ...choices });
  return { ...malformed(unknown), parameter: name };
}

function expectation(parameter: string, given: unknown, accepted: Accepted): Message {
  const { type, choices, min, max } = accepted;
  // Only the library can pass "6" for 6, and "must be 4, 6 or 9, not "6"" would not explain that.
  if (typeof given === "string" && typeof fromText(given, accepted) !== "string")
    return message("wrong_type", { parameter, type });
  const isWord = typeof given === "string" || typeof given === "number";
  const value = isWord ? excerpt(String(given)) : typeof given;
  if (choices) return message("not_a_choice", { parameter, value, choices: choices.map(String) });
  if (min !== undefined && max !== undefined) return message("not_in_range", { parameter, value, min, max });
  return message("wrong_type", { parameter, type });
}

/** Checks each value against its schema, fills in the defaults, and leaves out what is unset. */
export function checkParameters(fields: FieldSchemas, given: Values): Result<Values, "bad_parameter"> {
  const values: Record<string, unknown> = {};
  for (const name in fields) {
    const schema = fields[name];
    const { success, data } = schema.safeParse(given[name]);
    if (!success) return badParameter(name, expectation(name, given[name], acceptedBy(schema)));
    if (data !== undefined) values[name] = data;
  }
  return ok(values);
}
