import { INSTINCT_SIZE } from "./instinct.ts";
import { OUTLOOK_SIZE } from "./outlook.ts";
import { unpack } from "./packing.ts";
import * as packed from "./weights.ts";

export const INSTINCT = unpack(packed.INSTINCT, INSTINCT_SIZE.units);
export const OUTLOOK = unpack(packed.OUTLOOK, OUTLOOK_SIZE.units);
