import { listOf } from "../../../kit/message.ts";
import { counted } from "../../../kit/plural.ts";

type Guessed = { guess: string };
type Scored = Guessed & { score: string };
type Weighed = Guessed & { remaining: number; worstCase: number };

/** What follows if exactly one score is wrong. */
export type SuspectAnalysis = {
  /** The index of each clue without which some secret fits all the others, in ascending order. */
  readonly suspects: number[];
  /** How many secrets fit all the clues but one. */
  readonly remaining: number;
  /** The lowest of them. */
  readonly candidates: string[];
  /** A guess that tells them apart, if there are any. */
  readonly next: string | null;
  /** The secret, if only one is left. */
  readonly secret: string | null;
};

const guesses = (count: number): string => counted(count, "guess", "guesses");

/** Why a guess is refused; then why one is advised, and why the solver refuses a history. */
const templates = {
  not_digits: ({ text }: { text: string }) => `A guess is made of digits alone, and "${text}" is not.`,
  wrong_length: ({ length, given }: { length: number; given: number }) =>
    `A guess has ${length} digits, and this one has ${given}.`,
  repeated_digit: ({ digit }: { digit: number }) => `${digit} comes more than once. In this game all digits differ.`,
  unknown_digit: ({ digit, max }: { digit: number; max: number }) =>
    `There is no ${digit} in this game. Use the digits from 0 to ${max}.`,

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
  contradiction({ suspects, remaining, next, secret }: SuspectAnalysis): string {
    if (suspects.length === 0) return "No secret fits, so at least two scores are wrong. Check them all.";
    const turns = listOf(
      suspects.map((index) => index + 1),
      "or",
    );
    const onward = secret
      ? `, and the secret is ${secret}`
      : `, and ${remaining} secrets are left: ${next} tells them apart`;
    return `No secret fits. If just one score is wrong, it is that of guess ${turns}${onward}.`;
  },
  impossible_score: ({ guess, score }: Scored) => `${guess} cannot score ${score}, whatever the secret is.`,
  history_too_long: ({ count, max }: { count: number; max: number }) =>
    `A history has at most ${max} guesses, and this one has ${count}.`,
};

export const en = {
  summary: "Guess the secret digits: a bull is a digit in the right place, a cow is one in the wrong place.",
  captions: {
    title: (outcome: string) => `Bulls and Cows. ${outcome}.`,
    sentence: (outcome: string) => `${outcome}.`,
    guessesLeft: (count: number) => `${guesses(count)} left`,
    found: (count: number) => `Found in ${guesses(count)}`,
    outOfGuesses: "Out of guesses",
  },
  templates,
};

export type Captions = typeof en.captions;
