import type { Raster } from "../kit/picture/canvas.ts";
import { PNG_TYPE, pngFile } from "../kit/picture/png.ts";
import { ok, type Result } from "../kit/result.ts";
import { drawSeed } from "../kit/seed.ts";
import { parseBody } from "./body.ts";
import { parametersIn } from "./query.ts";
import { type Content, JSON_TYPE } from "./respond.ts";
import type { Route } from "./route-table.ts";

/** Answers a request from its URL and body. It is synchronous, so that warm-up can run it; a PNG's body is a promise. */
export function answer({ operation, cache }: Route, url: string, bodyText: string): Result<Content> {
  const given = parametersIn(url, operation.parameters);
  if (!given.ok) return given;
  const body = operation.body ? parseBody(bodyText, operation.textField) : ok(undefined);
  if (!body.ok) return body;

  const parameters = operation.wantsSeed?.(given.value) ? { ...given.value, seed: drawSeed(crypto) } : given.value;
  const result = operation.call(parameters, body.value, { isRequest: true });
  if (!result.ok) return result;
  return ok({ ...serialize(result.value, operation.mediaType), cache: cache(given.value) });
}

async function compressed(raster: Raster): Promise<Uint8Array<ArrayBuffer>> {
  const deflated = new Blob([raster.rows]).stream().pipeThrough(new CompressionStream("deflate"));
  return pngFile(raster, new Uint8Array(await new Response(deflated).arrayBuffer()));
}

function serialize(value: unknown, mediaType?: string): Omit<Content, "cache"> {
  if (!mediaType) return { body: JSON.stringify(value), type: JSON_TYPE };
  if (mediaType === PNG_TYPE) return { body: compressed(value as Raster), type: mediaType };
  return { body: value as string, type: `${mediaType}; charset=utf-8` };
}
