import { formatScore, type Variant } from "../../../../worker/games/bulls/rules/guess.ts";
import type { Clue } from "../../../../worker/games/bulls/schemas.ts";
import { withQuery } from "../../../shell/puzzle-ref.ts";

/** A game played elsewhere. It lives in the address bar, so it survives a reload and can be passed on. */
export interface SolverState {
  readonly variant: Variant;
  readonly clues: readonly Clue[];
}

export function solverLink({ variant: { length, symbols, repeats }, clues }: SolverState): string {
  const scores = clues.map((clue) => `${clue.guess}-${formatScore(clue)}`).join(",");
  return withQuery("/bulls/solver", { length, symbols, repeats, ...(scores && { scores }) });
}

/** Reads "0123-1A1B,4567-0A2B". An entry of another form becomes a guess, for the API to say what is wrong with it. */
export function readClues(text: string | null): Clue[] {
  return (text ? text.split(",") : []).map((entry) => {
    const [, guess = `${entry}?`, bulls = 0, cows = 0] = entry.match(/^(\d+)-(\d)A(\d)B$/i) ?? [];
    return { guess, bulls: Number(bulls), cows: Number(cows) };
  });
}
