// Teaches the expert's two networks from nothing, and rewrites their weights. It takes about ten minutes of CPU.
// Run it after any change to their features: npm run doudizhu:train
import { writeFileSync } from "node:fs";
import type { Dimensions } from "../../worker/games/doudizhu/bots/network.ts";
import { pack } from "../../worker/games/doudizhu/bots/packing.ts";
import { INSTINCT_SIZE } from "../../worker/games/doudizhu/bots/policy-network.ts";
import { OUTLOOK_SIZE } from "../../worker/games/doudizhu/bots/value-network.ts";
import { Random } from "../../worker/kit/random.ts";
import { SelfPlay } from "./self-play.ts";

const STEPS = 15_000;
const DEALS_PER_STEP = 32;
const FIRST_RATE = 0.008;

const selfPlay = new SelfPlay(Random.from("doudizhu"));
for (let step = 1; step <= STEPS; step++) {
  selfPlay.practise(DEALS_PER_STEP, FIRST_RATE * (1 - step / STEPS));
  if (step % 1000 === 0) console.error(`${step} of ${STEPS} steps`);
}

const declaration = (name: string, weights: Float64Array, { layout, units }: Dimensions): string =>
  `export const ${name}: Trained = {
  layout:
    "${layout}",
  packed:
    "${pack(weights, units)}",
};`;

writeFileSync(
  new URL("../../worker/games/doudizhu/bots/weights.ts", import.meta.url),
  `// Written by \`npm run doudizhu:train\`, in the format of packing.ts. Do not edit.
import { loadWeights, type Trained } from "./packing.ts";
import { INSTINCT_SIZE } from "./policy-network.ts";
import { OUTLOOK_SIZE } from "./value-network.ts";

${declaration("PACKED_POLICY", selfPlay.instinct.weights, INSTINCT_SIZE)}
${declaration("PACKED_VALUE", selfPlay.outlook.weights, OUTLOOK_SIZE)}

export const INSTINCT = loadWeights(PACKED_POLICY, INSTINCT_SIZE);
export const OUTLOOK = loadWeights(PACKED_VALUE, OUTLOOK_SIZE);
`,
);
