// Trains the expert's networks from scratch, and rewrites their weights. After any change to their features, run:
//   npm run doudizhu:train               all three, in about 20 minutes of CPU
//   npm run doudizhu:train -- beliefs    only the belief network, on the stored policy, in about a minute
import { writeFileSync } from "node:fs";
import { BELIEF_SIZE } from "../../worker/games/doudizhu/bots/belief-network.ts";
import type { Dimensions } from "../../worker/games/doudizhu/bots/network.ts";
import { pack } from "../../worker/games/doudizhu/bots/packing.ts";
import { POLICY_SIZE } from "../../worker/games/doudizhu/bots/policy-network.ts";
import { VALUE_SIZE } from "../../worker/games/doudizhu/bots/value-network.ts";
import { Random } from "../../worker/kit/random.ts";
import { BeliefTraining } from "./beliefs.ts";
import { SelfPlay } from "./self-play.ts";

const PLAY = { steps: 40_000, deals: 28, rate: 0.008 };
const BELIEFS = { steps: 5000, deals: 8, rate: 0.01 };

/** The learning rate falls evenly to 0. */
function train(training: SelfPlay | BeliefTraining, { steps, deals, rate }: typeof PLAY): void {
  for (let step = 1; step <= steps; step++) {
    training.trainBatch(deals, rate * (1 - step / steps));
    if (step % 500 === 0) console.error(`${step} of ${steps} steps`);
  }
}

/** Writes a module that exports each network's weights, packed and loaded. */
function write(file: string, networks: Record<string, [Float64Array, Dimensions]>): void {
  const names = Object.keys(networks);
  const imports = [
    'import { loadWeights, type PackedWeights } from "./packing.ts";',
    ...names.map((name) => `import { ${name}_SIZE } from "./${name.toLowerCase()}-network.ts";`),
  ].sort((a, b) => a.split(" from ")[1].localeCompare(b.split(" from ")[1]));
  const packed = Object.entries(networks).map(
    ([name, [weights, { layout, units }]]) => `export const PACKED_${name}: PackedWeights = {
  layout:
    "${layout}",
  packed:
    "${pack(weights, units)}",
};`,
  );
  const loaded = names.map((name) => `export const ${name}_WEIGHTS = loadWeights(PACKED_${name}, ${name}_SIZE);`);
  const header = "// Written by `npm run doudizhu:train`, in the format of packing.ts. Do not edit.";
  const text = [header, ...imports, "", ...packed, "", ...loaded, ""].join("\n");
  writeFileSync(new URL(`../../worker/games/doudizhu/bots/${file}`, import.meta.url), text);
}

if (process.argv[2] !== "beliefs") {
  const selfPlay = new SelfPlay(Random.from("doudizhu"));
  train(selfPlay, PLAY);
  write("weights.ts", { POLICY: [selfPlay.policy.weights, POLICY_SIZE], VALUE: [selfPlay.value.weights, VALUE_SIZE] });
}

// Imported only now, since it may just have been written.
const { POLICY_WEIGHTS } = await import("../../worker/games/doudizhu/bots/weights.ts");
const beliefs = new BeliefTraining(POLICY_WEIGHTS, Random.from("beliefs"));
train(beliefs, BELIEFS);
write("belief-weights.ts", { BELIEF: [beliefs.belief.weights, BELIEF_SIZE] });
