export const en = {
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
};
