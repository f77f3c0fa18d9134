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

  solver: "Solver",
  solverTitle: "Bulls and Cows solver",
  solverHelp: "Playing somewhere else? Enter each guess and its score, and see what to try next.",
  scoreLabel: "Score",
  scoreOf: (guess: string) => `Score of ${guess}`,
  chooseScore: "Choose the score that the guess got.",
  thinking: "Working it out…",
  add: "Add",
  remove: (guess: string) => `Remove ${guess}`,
  tryNext: "Try next",
  found: "The secret",
  cannotBeRight: "cannot be right",
  mayBeWrong: "may be the wrong one",
  shouldBe: (score: string) => `should be ${score}`,
  playHere: "Play here",

  setNumber: "Set a number for a friend",
  setNumberHelp: "Pick the secret yourself. You get an ordinary link that does not show it.",
  yourSecret: "Your secret number",
  typeSecret: (length: number) => `Type ${length} digits.`,
  makeLink: "Make the link",
  linkReady: "The link is ready. Whoever opens it has to find this number.",

  rules: {
    goal: "Find the secret number. Its digits all differ, unless you chose repeats, and it may start with 0.",
    scores:
      "Each guess is scored. A bull (A) is a digit in the right place. A cow (B) is in the secret, but in another place.",
    example: "The 1 is a bull and the 3 is a cow. The score does not say which digits they are.",
    keys: "Keys: digits, Backspace and Enter; N for notes, H for a hint.",
  },

  templates: messages.templates,
};
