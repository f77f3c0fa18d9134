// Trains the expert's two networks from scratch, and rewrites their weights. It takes about ten minutes of CPU. After
// any change to their features, run: npm run doudizhu:train
import { writeFileSync } from "node:fs";
import type { Dimensions } from "../../worker/games/doudizhu/bots/network.ts";
import { pack } from "../../worker/games/doudizhu/bots/packing.ts";
import { POLICY_SIZE } from "../../worker/games/doudizhu/bots/policy-network.ts";
import { VALUE_SIZE } from "../../worker/games/doudizhu/bots/value-network.ts";
import { Random } from "../../worker/kit/random.ts";
import { SelfPlay } from "./self-play.ts";

const STEPS = 15_000;
const DEALS_PER_STEP = 32;
const INITIAL_LEARNING_RATE = 0.008;

const selfPlay = new SelfPlay(Random.from("doudizhu"));
for (let step = 1; step <= STEPS; step++) {
  selfPlay.trainBatch(DEALS_PER_STEP, INITIAL_LEARNING_RATE * (1 - step / STEPS));
  if (step % 1000 === 0) console.error(`${step} of ${STEPS} steps`);
}

const declaration = (name: string, weights: Float64Array, { layout, units }: Dimensions): string =>
  `export const ${name}: PackedWeights = {
  layout:
    "${layout}",
  packed:
    "${pack(weights, units)}",
};`;

writeFileSync(
  new URL("../../worker/games/doudizhu/bots/weights.ts", import.meta.url),
  `// Written by \`npm run doudizhu:train\`, in the format of packing.ts. Do not edit.
import { loadWeights, type PackedWeights } from "./packing.ts";
import { POLICY_SIZE } from "./policy-network.ts";
import { VALUE_SIZE } from "./value-network.ts";

${declaration("PACKED_POLICY", selfPlay.policy.weights, POLICY_SIZE)}
${declaration("PACKED_VALUE", selfPlay.value.weights, VALUE_SIZE)}

export const POLICY_WEIGHTS = loadWeights(PACKED_POLICY, POLICY_SIZE);
export const VALUE_WEIGHTS = loadWeights(PACKED_VALUE, VALUE_SIZE);
`,
);
