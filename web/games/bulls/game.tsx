import { checkGuess } from "../../../worker/games/bulls/rules/guess.ts";
import type { Options, View } from "../../../worker/games/bulls/schemas.ts";
import { defineWebGame } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";
import { Board } from "./board/board.tsx";
import { areMarks } from "./board/marks.ts";
import { t } from "./locales/index.ts";
import type { Bulls } from "./types.ts";

const PRESETS = {
  short: { length: 3, symbols: 10, repeats: false, guesses: 8 },
  classic: { length: 4, symbols: 10, repeats: false, guesses: 8 },
  long: { length: 5, symbols: 10, repeats: false, guesses: 10 },
  mastermind: { length: 4, symbols: 6, repeats: true, guesses: 8 },
} satisfies Record<string, Options>;

function variant(options: Options): string {
  const names = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
  const preset = names.find((name) =>
    Object.entries(PRESETS[name]).every(([key, value]) => options[key as keyof Options] === value),
  );
  return preset === "classic" ? "" : preset ? t.presets[preset] : t.variant(options);
}

/** Scores without their guesses give nothing away, and the pegs differ in shape. */
function summary({ history, secret }: View, { guesses, length }: Options): string[] {
  const pegs = history.map(
    ({ bulls, cows, score }) => `${score} ${("●".repeat(bulls) + "○".repeat(cows)).padEnd(length, "·")}`,
  );
  return [`${history.at(-1)?.guess === secret ? history.length : "X"}/${guesses}`, ...pegs];
}

export const game = defineWebGame<Bulls>({
  Board,
  howToPlay: () => load(import("./screens/how-to-play.tsx")),
  menu: () => load(import("./screens/menu.tsx")),
  locale: t,
  predict(view, guess) {
    const checked = checkGuess(view, guess);
    return checked.ok ? null : checked;
  },
  // A secret's digits are drawn from left to right, so a seed gives a similar one at another length, or with one symbol
  // fewer. Those count as one puzzle.
  identify: ({ seed, edition, options }) => [seed, edition, options.symbols > 8],
  showsSolution: "link",
  canUndo: false,
  typesAhead: true,
  notes: { blank: {}, isValid: areMarks },
  presets: PRESETS,
  variant,
  summary,
  score: ({ history }) => history.length,
});
