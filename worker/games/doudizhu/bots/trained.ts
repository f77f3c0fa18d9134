import { loadWeights } from "./packing.ts";
import { INSTINCT_SIZE } from "./policy-network.ts";
import { OUTLOOK_SIZE } from "./value-network.ts";
import * as trained from "./weights.ts";

export const INSTINCT = loadWeights(trained.INSTINCT, INSTINCT_SIZE);
export const OUTLOOK = loadWeights(trained.OUTLOOK, OUTLOOK_SIZE);
