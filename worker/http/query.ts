import { isDamaged } from "../kit/encoding.ts";
import { type FieldSchemas, readParameters, type Values } from "../kit/parameters.ts";
import { badParameter, type Result } from "../kit/result.ts";
import { excerpt } from "../kit/message.ts";
import { say } from "./messages/en.ts";

/** Reads a URL's query string as the parameters of this shape. */
export function parametersIn(url: string, shape: FieldSchemas): Result<Values> {
  const query = url.match(/\?([^#]*)/)?.[1] ?? "";
  const damaged = query.includes("%") ? query.split("&").find(isDamaged) : undefined;
  if (damaged === undefined) return readParameters(shape, new URLSearchParams(query));
  const parameter = excerpt(damaged.split("=")[0]);
  return badParameter(parameter, say("not_utf8", { parameter }));
}
