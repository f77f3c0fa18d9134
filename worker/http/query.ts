import { badParameter, ok, type Result } from "../kit/result.ts";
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

/** The names and values of a URL's query string, in order, repeats included. */
export function readQuery(url: string): Result<[string, string][]> {
  const query = url.match(/\?([^#]*)/)?.[1] ?? "";
  const damaged = query.includes("%") ? query.split("&").find(isDamaged) : undefined;
  if (damaged === undefined) return ok([...new URLSearchParams(query)]);
  const parameter = excerpt(damaged.split("=")[0]);
  return badParameter(parameter, say("not_utf8", { parameter }));
}
