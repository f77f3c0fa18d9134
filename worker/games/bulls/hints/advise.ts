import type { Message } from "../../../kit/message.ts";
import { forbid, ok, type Refusal, type Result, withCause } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import { formatScore, type Variant } from "../rules/guess.ts";
import { type Advice, type Clue, LISTED_CANDIDATES } from "../schemas.ts";
import { filterCandidates } from "./candidates.ts";
import { chooseGuess } from "./choose.ts";
import { toCode, toDigits } from "./code.ts";
import { Splitter } from "./split.ts";
import { optimalGuess } from "./strategy.ts";
import { findSuspects } from "./suspects.ts";

/**
 * The refusal for clues that no secret fits. `moveIndex` is the first clue after which none is left. The mistake may be
 * in an earlier clue, unless this one's score is impossible by itself.
 */
function contradiction(variant: Variant, clues: readonly Clue[], moveIndex: number): Refusal<"contradiction"> {
  const clue = clues[moveIndex];
  const args = { guess: clue.guess, score: formatScore(clue), turn: moveIndex + 1, ...findSuspects(variant, clues) };
  const possible = filterCandidates(variant, [clue]).consistent > 0;
  const cause = possible
    ? message("contradiction", args)
    : withCause("contradiction", message("impossible_score", args));
  return { ...forbid(cause), moveIndex };
}

/** The reason when one or two candidates are left, and no guesses need comparing. */
function reasonForFew([guess, other]: readonly string[], clues: readonly Clue[]): Message {
  if (other !== undefined) return message("two_candidates", { guess, other });
  return message(clues.some((clue) => clue.guess === guess) ? "already_found" : "only_candidate", { guess });
}

/** The secrets that fit the clues, and what to guess next. Their guesses, and the one to compare, must be legal. */
export function advise(
  variant: Variant,
  clues: readonly Clue[],
  compare?: string,
): Result<Omit<Advice, "reason"> & { reason: Message }, "contradiction"> {
  const { candidates: codes, consistent } = filterCandidates(variant, clues);
  const remaining = codes.length;
  if (remaining === 0) return contradiction(variant, clues, consistent);

  const { length } = variant;
  const candidates = Array.from(codes.subarray(0, LISTED_CANDIDATES), (code) => toDigits(code, length));
  const splitter = new Splitter(codes, length);
  const weigh = (guess: string): NonNullable<Advice["compared"]> => ({
    guess,
    fits: codes.includes(toCode(guess)),
    ...splitter.weigh(toCode(guess)),
  });

  const optimal = optimalGuess(variant, clues);
  const { guess, fits, worstCase, averageCase } = weigh(optimal ?? toDigits(chooseGuess(variant, codes), length));
  const kind = optimal ? "optimal_guess" : fits ? "candidate_guess" : "probing_guess";
  const reason = remaining > 2 ? message(kind, { guess, remaining, worstCase }) : reasonForFew(candidates, clues);
  return ok({
    remaining,
    candidates,
    guess,
    worstCase,
    averageCase,
    reason,
    compared: compare ? weigh(compare) : null,
  });
}
