import { en as messages } from "../../../../worker/games/bulls/messages/en.ts";
import type { Score } from "../../../../worker/games/bulls/rules/guess.ts";
import type { Options } from "../../../../worker/games/bulls/schemas.ts";
import { counted } from "../../../../worker/kit/plural.ts";
import type { OptionLabels } from "../../../shell/game.ts";

export const en = {
  options: {
    length: { label: "Length" },
    symbols: { label: "Digits", values: { 6: "0–5", 7: "0–6", 8: "0–7", 9: "0–8", 10: "0–9" } },
    repeats: { label: "Digits may repeat" },
    guesses: { label: "Guesses" },
  } satisfies OptionLabels<"bulls">,
  presets: { short: "Three digits", classic: "Classic", long: "Five digits", mastermind: "Mastermind" },
  variant: ({ length, symbols, repeats, guesses }: Options) =>
    `${length} of 0–${symbols - 1}${repeats ? ", repeats" : ""}, ${counted(guesses, "guess", "guesses")}`,

  secret: (digits: string | null) => (digits ? `The secret was ${digits}.` : "The secret is hidden."),
  history: "Guesses",
  score: ({ bulls, cows }: Score) => `${counted(bulls, "bull")}, ${counted(cows, "cow")}`,
  typed: (digits: string) => (digits ? `Your guess so far: ${digits}` : "Your guess is empty."),
  guessesLeft: (left: number) => `${counted(left, "guess", "guesses")} left.`,
  opening: (length: number) => `Type ${length} digits. A is a digit in the right place, B one in the wrong place.`,
  keypad: "Keypad",
  erase: "Erase",
  guess: "Guess",
  notes: "Notes",
  noting: "Tap a digit to strike it out, and again to ring it.",
  marked: { in: "ringed", out: "struck out", none: "unmarked" },
  count: "Count",
  stillFit: (remaining: number) => `${counted(remaining, "secret still fits", "secrets still fit")}.`,

  triedAlready: "You have tried that already, and it would score the same.",

  review: "Your guesses, beside the solver’s",
  reviewMeasure: "The measure is how many secrets a guess leaves, on average. Fewer is better.",
  reviewHeadings: ["Could be", "You tried", "The solver"],
  leaves: (left: number) => (left === 0 ? "certain" : `leaves ${left}`),
  didNotFit: "already ruled out",
  asGood: "yours is as good",

  templates: messages.templates,
};
