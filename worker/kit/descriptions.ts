// What a schema means, in English. Only OpenAPI, the list of games and `--help` read it, so a request's schemas get
// their descriptions from elsewhere, and a bundle of a game's functions holds none.

import type { FieldSchemas, JsonSchema } from "./parameters.ts";
import * as z from "./zod.ts";

/** A sentence or two, alone or with other keywords of JSON Schema. */
type Description = string | { description: string; examples?: unknown[]; pattern?: string };
export type Descriptions<Fields> = { readonly [Name in keyof Fields]: Description };

const registry = z.registry<{ description: string }>();

function register(schema: z.ZodMiniType, description: Description): void {
  registry.add(schema, typeof description === "string" ? { description } : description);
}

/** A copy of the schema that has this description. For an answer's fields and a command's flags. */
export function about<Schema extends z.ZodMiniType>(schema: Schema, description: Description): Schema {
  const copy = schema.clone();
  register(copy, description);
  return copy;
}

/** Attaches descriptions to the schemas themselves, not to copies. So two fields must not share one schema object. */
export function describeFields<Fields extends FieldSchemas>(
  fields: Fields,
  descriptions: NoInfer<Descriptions<Fields>>,
): void {
  for (const name in descriptions) register(fields[name], descriptions[name]);
}

export const jsonSchemaOf = (schema: z.ZodMiniType, settings: z.core.ToJSONSchemaParams = {}): JsonSchema => ({
  ...z.toJSONSchema(schema, { ...settings, metadata: registry }),
});

/** A JSON Schema to be put inside another document, where it must not have `$schema`. */
export function subschemaOf(schema: z.ZodMiniType, settings?: z.core.ToJSONSchemaParams): JsonSchema {
  const { $schema: _, ...subschema } = jsonSchemaOf(schema, settings);
  return subschema;
}

/** Parameters that mean the same wherever they are. */
const COMMON: Readonly<Record<string, string>> = {
  seed: "Any text of 1 to 64 characters. Letter case, full-width forms and outer spaces make no difference.",
  edition: "Which generator makes the puzzle.",
  moves: "The moves so far, separated by commas.",
  labels: "Numbers the rows and columns, where moves name cells.",
  theme: "The picture's colours. Without it they follow the reader's theme.",
  lang: "The language of messages, titles and captions. It changes nothing else.",
};

export function describeParameter(name: string, parameter: z.ZodMiniType): JsonSchema {
  return { description: COMMON[name], ...subschemaOf(parameter, { io: "input" }) };
}
