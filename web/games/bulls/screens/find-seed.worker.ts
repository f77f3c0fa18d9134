// Draws ordinary seeds until one gives the wanted secret. That takes as many draws, on average, as there are secrets:
// up to 100,000, which is a second or two on a phone, and so it runs off the main thread.

import { drawSecret } from "../../../../worker/games/bulls/generate.ts";
import type { Variant } from "../../../../worker/games/bulls/rules/guess.ts";
import { streamsOf } from "../../../../worker/kit/random.ts";
import { drawSeed } from "../../../../worker/kit/seed.ts";

/** The secret must be one that the variant allows, or the search never ends. */
export interface Wanted {
  readonly variant: Variant;
  readonly secret: string;
}

addEventListener("message", ({ data: { variant, secret } }: MessageEvent<Wanted>) => {
  for (;;) {
    const seed = drawSeed(crypto);
    const streams = streamsOf({ game: "bulls", edition: 1, seed });
    if (drawSecret(variant, streams("secret")) === secret) return postMessage(seed);
  }
});
