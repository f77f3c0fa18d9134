import { toDotPath } from "zod/v4/core";
import english from "zod/v4/locales/en.js";
import { LANGUAGES, type Language } from "./language.ts";
import { excerpt } from "./message.ts";
import { message } from "./messages/index.ts";
import { checkParameters, type FieldSchemas, type Values } from "./parameters.ts";
import { badBody, ok, type RefusalKind, type Result } from "./result.ts";
import * as z from "./zod.ts";

/** The values of some fields as a caller gives them, and with the defaults filled in. */
export type Given<Fields extends FieldSchemas> = z.input<z.ZodMiniObject<Fields>>;
export type Filled<Fields extends FieldSchemas> = z.output<z.ZodMiniObject<Fields>>;

interface Traits<Code extends string> {
  /** The route's path after the game's id. The default is "/" and the operation's name. */
  readonly path?: string;
  /** Set when the answer is text or bytes of this type, not JSON. */
  readonly mediaType?: string;
  /** The field that receives the body when that is plain text and not JSON. */
  readonly textField?: string;
  /** Its own refusals, beside those that every operation has. */
  readonly codes?: Partial<Record<RefusalKind, readonly Code[]>>;
}

/** How far the host lets a game search. */
export interface Limits {
  /** Set by the HTTP server, where an answer has a few milliseconds. */
  readonly isRequest?: boolean;
  readonly maxSteps?: number;
}

export interface DrawsSeed {
  /** Should a host that has randomness draw a seed for this request? */
  wantsSeed(parameters: Values): boolean;
}

/** One question that Sameseed answers. A route, its OpenAPI entry and a library function are all made from it. */
export interface Operation<
  Input = unknown,
  Output = unknown,
  Code extends string = string,
  BodyField extends PropertyKey = string,
> extends Traits<Code>,
    Partial<DrawsSeed> {
  /** A type only, with no value at run time: the parameters and the body together, as the library takes them. */
  readonly input?: Input;
  /** In HTTP, the query string. */
  readonly parameters: FieldSchemas;
  /** In HTTP, an operation with a body is a POST. */
  readonly body?: z.ZodMiniObject;
  readonly bodyFields: readonly BodyField[];
  /** Checks the request against the schemas, then answers it. */
  call(parameters: Values, body?: unknown, limits?: Limits): Result<Output>;
}

/** Every operation takes this beside its own parameters. */
export const langParameter = z.withDefault(z.enum(LANGUAGES), "en");

export type InLanguage = { lang?: Language };

interface Definition<Parameters extends FieldSchemas, Body extends FieldSchemas, Output, Code extends string>
  extends Traits<Code> {
  readonly parameters: Parameters;
  readonly body?: Body;
  /** `given` holds the parameters as they came, before defaults. */
  run(
    input: Filled<Parameters & Body> & Required<InLanguage>,
    given: Values,
    limits: Limits,
  ): Result<Output, NoInfer<Code> | "bad_parameter">;
}

/** Without `abortEarly` zod builds an error message for each of the 32,000 faulty items that a body can hold. */
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true, error: english().localeError };

/** What zod wanted, in words that need no translation. */
function expectedBy(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code === "invalid_type") return issue.expected;
  if (issue.code === "invalid_value") return issue.values.map(String).join(" | ");
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const measure = issue.origin === "array" || issue.origin === "string" ? "length " : "";
  return issue.code === "too_big" ? `${measure}≤ ${issue.maximum}` : `${measure}≥ ${issue.minimum}`;
}

function checkBody(schema: z.ZodMiniObject | undefined, body: unknown): Result<Values> {
  if (!schema) return ok({});
  const parsed = schema.safeParse(body, FIRST_FAULT);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  // A misspelt field is also reported as missing, but naming the misspelling helps more.
  const names = typeof body === "object" && body !== null && !Array.isArray(body) ? Object.keys(body) : [];
  const misspelt = names.find((name) => !Object.hasOwn(schema.shape, name));
  const field = misspelt === undefined && issue.path.length > 0 ? toDotPath(issue.path) : "the body";
  const stray = misspelt ?? (issue.code === "unrecognized_keys" ? issue.keys[0] : undefined);
  if (stray !== undefined) {
    const unknown = excerpt(stray);
    return badBody(message("wrong_shape", { field, problem: `there is no field "${unknown}"`, unknown }));
  }
  const [problem, expected] = [issue.message.replace(/^Invalid \w+: /, ""), expectedBy(issue)];
  return badBody(message("wrong_shape", { field, problem, ...(expected && { expected }) }));
}

/**
 * @example
 * const double = defineOperation({
 *   parameters: { n: z.range(0, 9) },
 *   run: ({ n }) => ok({ twice: 2 * n }),
 * });
 */
export function defineOperation<
  Parameters extends FieldSchemas,
  Output,
  Body extends FieldSchemas = Record<never, never>,
  const Code extends string = never,
>(
  definition: Definition<Parameters, Body, Output, Code>,
): NoInfer<Operation<Given<Parameters & Body> & InLanguage, Output, Code, keyof Body & string>> {
  const { run, body: fields, ...traits } = definition;
  const body = fields && z.strictObject(fields);
  const parameters = { ...definition.parameters, lang: langParameter };
  return {
    ...traits,
    parameters,
    body,
    bodyFields: Object.keys(fields ?? {}),
    call(given, sent, limits = {}) {
      const checked = checkParameters(parameters, given);
      if (!checked.ok) return checked;
      const content = checkBody(body, sent);
      if (!content.ok) return content;
      return run(
        Object.assign(checked.value, content.value) as Filled<Parameters & Body> & Required<InLanguage>,
        given,
        limits,
      );
    },
  };
}

/** The operation, for a server that draws a seed when the request names no puzzle. */
export const drawingSeed = <Of extends Operation>(
  operation: Of,
  wantsSeed: DrawsSeed["wantsSeed"],
): Of & DrawsSeed => ({
  ...operation,
  wantsSeed,
});

/** Sorts one flat request, as the library and the examples have it, into parameters and body. Null means unset. */
export function splitInput(operation: Operation, input: unknown): { parameters: Values; body?: Values } {
  const parameters: Record<string, unknown> = Object.create(null);
  const body: Record<string, unknown> = {};
  for (const name of Object.keys(input ?? {})) {
    const value = (input as Values)[name];
    if (value !== undefined && value !== null) (operation.bodyFields.includes(name) ? body : parameters)[name] = value;
  }
  return { parameters, body: operation.body && body };
}
