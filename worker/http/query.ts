import { isDamaged } from "../kit/encoding.ts";
import { type Language, languageOf } from "../kit/language.ts";
import { excerpt } from "../kit/message.ts";
import { type FieldSchemas, readParameters, type Values } from "../kit/parameters.ts";
import { badParameter, type Result } from "../kit/result.ts";
import { message } from "./messages/index.ts";

const queryOf = (url: string): string => url.match(/\?([^#]*)/)?.[1] ?? "";

/** The language for an error message. It works even when the query cannot be read or the route does not exist. */
export const languageIn = (url: string): Language => languageOf(new URLSearchParams(queryOf(url)).get("lang"));

/** Reads a URL's query string as these parameters. */
export function parametersIn(url: string, fields: FieldSchemas): Result<Values> {
  const query = queryOf(url);
  const damaged = query.includes("%") ? query.split("&").find(isDamaged) : undefined;
  if (damaged === undefined) return readParameters(fields, new URLSearchParams(query));
  const parameter = excerpt(damaged.split("=")[0]);
  return badParameter(parameter, message("not_utf8", { parameter }));
}
