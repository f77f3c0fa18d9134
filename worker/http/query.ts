import { readParameters, type Shape, type Values } from "../kit/parameters.ts";
import { badParameter, type Result } from "../kit/result.ts";
import { excerpt } from "../kit/sentence.ts";
import { say } from "./sentences.ts";

/** Bytes that are not UTF-8 would be read as U+FFFD, and a link that was cut short would name another puzzle. */
function isDamaged(pair: string): boolean {
  try {
    decodeURIComponent(pair.replace(/%(?![0-9a-f]{2})/gi, "%25"));
    return false;
  } catch {
    return true;
  }
}

/** Reads a URL's query string as the parameters of this shape. */
export function parametersIn(url: string, shape: Shape): Result<Values> {
  const query = url.match(/\?([^#]*)/)?.[1] ?? "";
  const damaged = query.includes("%") ? query.split("&").find(isDamaged) : undefined;
  if (damaged === undefined) return readParameters(shape, new URLSearchParams(query));
  const parameter = excerpt(damaged.split("=")[0]);
  return badParameter(parameter, say("not_utf8", { parameter }));
}
