import type { Choice } from "./choices.ts";

/** What a search may still spend. A step is about what it takes to list and score one choice. */
export interface Budget {
  steps: number;
}

const SPLITS_PER_STEP = 32;

/** Pays for a list of choices, and returns it. Hands full of chains cost more, as they split in many ways. */
export function paidFor(choices: Choice[], budget: Budget): Choice[] {
  let splits = 0;
  for (const { rest } of choices) splits += rest.effort;
  budget.steps -= choices.length + Math.floor(splits / SPLITS_PER_STEP);
  return choices;
}
