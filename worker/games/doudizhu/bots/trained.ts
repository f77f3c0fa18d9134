import { INSTINCT_SIZE } from "./instinct.ts";
import { OUTLOOK_SIZE } from "./outlook.ts";
import { loadWeights } from "./packing.ts";
import * as trained from "./weights.ts";

export const INSTINCT = loadWeights(trained.INSTINCT, INSTINCT_SIZE);
export const OUTLOOK = loadWeights(trained.OUTLOOK, OUTLOOK_SIZE);
