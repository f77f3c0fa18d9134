// This is not in function.ts, because a bundler keeps pako for any file that imports it and is used.

import { deflate } from "pako";
import type { Game } from "../worker/kit/game.ts";
import type { Operation } from "../worker/kit/operation.ts";
import type { Raster } from "../worker/kit/picture/canvas.ts";
import { pngFile } from "../worker/kit/picture/png.ts";
import { functionOf } from "./function.ts";

/** `functionOf` for `png`. The platform's compressor cannot be called synchronously, so the library brings its own. */
export function pngFunctionOf<Made>(game: Pick<Game, "messages">, operation: Operation): Made {
  const paint = functionOf<(input?: object) => Raster>(game, operation);
  const call = (input?: object): Uint8Array => {
    const raster = paint(input);
    // At this level pako skips flat runs.
    return pngFile(raster, deflate(raster.rows, { level: 2 }));
  };
  return call as Made;
}
