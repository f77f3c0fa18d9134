import { en as messages } from "../../../../worker/games/endgame/messages/en.ts";
import { counted } from "../../../../worker/kit/plural.ts";
import type { OptionLabels } from "../../../shell/game.ts";

export const en = {
  options: {
    level: { label: "Level", values: { easy: "Easy", medium: "Medium", hard: "Hard" } },
    hands: null,
    previous: null,
  } satisfies OptionLabels<"endgame">,
  sides: { player: "You", defender: "Defender" },
  sizes: (mine: number, theirs: number) => `${counted(mine, "card")} against ${theirs}`,

  goal: "You lead. Find the way to be first out of cards.",
  yourTurn: (type: string) => `Beat the defender’s ${type}, or pass.`,
  answered: (play: string | null) => (play ? `The defender plays ${play}.` : "The defender passes."),
  goBack: "Back to where I could win",
  back: "Go back",
  wentBack: (play: string | null) => `You can win from here, but not ${play ? `with ${play}` : "by passing"}.`,

  typeIn: "Type in an endgame",
  fields: { player: "Your cards", defender: "Defender’s cards", previous: "Play to beat" },
  noPrevious: "None: you lead",
  inField: (field: string, text: string) => `${field}: ${text}`,
  isEmpty: "Type at least one card.",
  typeInHelp: "Ranks in any order, with B and R for the black and red jokers.",
  playIt: "Play",
  solveIt: "Show the solution",
  solving: "Solving…",
  solvingHelp: "This endgame is large, so your browser is working it out. Two full hands can take minutes.",
  stop: "Stop",
  notSolved: "Not solved yet",
  stopped: "You stopped the search before it had an answer.",
  searchFailed: "The search could not run. Check your connection, and reload the page.",

  rules: [
    "Both hands are open, and you lead. You win by being first out of cards.",
    "Beat a play with a higher one of the same type and length, or with a bomb. Or pass, and the other side leads. From low to high: 3 to 10, J, Q, K, A, 2, black joker, red joker.",
    "The defender never slips: if it can win, it will. A puzzle from a seed has exactly one winning first move, and it is seldom the obvious one. Undo as often as you like.",
  ],
  keys: "Keys: type ranks to select them (0 is the 10), Enter plays, P passes, H is a hint, Ctrl+Z undoes.",
  templates: {
    ...messages.templates,
    dead_end: ({ moveIndex }: { moveIndex: number }) => `You cannot win now. Your move ${moveIndex + 1} lost it.`,
  },
};
