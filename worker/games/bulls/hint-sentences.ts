import { phrasebook } from "../../kit/message.ts";

type Guessed = { guess: string };
type Scored = Guessed & { score: string };
type Weighed = Guessed & { remaining: number; worstCase: number };

/** Why a guess is advised, and why the solver refuses a history. */
export const phrases = {
  already_found: ({ guess }: Guessed) => `The secret is found: it is ${guess}.`,
  only_candidate: ({ guess }: Guessed) => `Only ${guess} fits all the scores.`,
  two_candidates: ({ guess, other }: Guessed & { other: string }) =>
    `The secret is ${guess} or ${other}. Try one, and if it misses, the other.`,
  optimal_guess: ({ guess, remaining, worstCase }: Weighed) =>
    `${remaining} secrets fit. On average no guess wins sooner than ${guess}, and it leaves at most ${worstCase}.`,
  candidate_guess: ({ guess, remaining, worstCase }: Weighed) =>
    `${remaining} secrets fit. ${guess} is one of them, and if it misses, it leaves at most ${worstCase}.`,
  probing_guess: ({ guess, remaining, worstCase }: Weighed) =>
    `${remaining} secrets fit. ${guess} is not one of them, but it tells them apart well: it leaves at most ${worstCase}.`,
  contradiction: ({ guess, score, turn }: Scored & { turn: number }) =>
    `No secret fits: ${score} for ${guess}, guess ${turn}, goes against the scores before it. Check it, then those.`,
  impossible_score: ({ guess, score }: Scored) => `${guess} cannot score ${score}, whatever the secret is.`,
  history_too_long: ({ count, max }: { count: number; max: number }) =>
    `A history has at most ${max} guesses, and this one has ${count}.`,
};

export const say = phrasebook(phrases);
