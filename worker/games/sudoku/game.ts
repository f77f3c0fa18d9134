import { publish } from "../../kit/publish.ts";
import { title } from "./messages/index.ts";
import { explain, game, hint, lesson, play, png, position, solution, solve, svg, text } from "./operations.ts";
import type { OptionTypes } from "./schemas.ts";

export const descriptions = {
  level: "The hardest step needed, on the Sukaku Explainer scale: below 1.5, below 2.5, below 5.0, or above.",
  symmetry: "With rotational, the givens look the same upside down. With none, they do not.",
  givens: {
    description:
      "A puzzle of your own, as 81 characters with 0 or . for a blank. It replaces seed, level and symmetry.",
    pattern: "^[0-9.]{81}$",
  },
  technique: "A puzzle for practice, whose hardest step is this technique. It replaces level and symmetry.",
};

export const sudoku = publish(game, {
  title,
  operations: { position, play, hint, solution, svg, png, text, solve, explain, lesson },
  descriptions,
  optionTypes: {} as OptionTypes,
  exampleMoves: ["r5c1=9", "r1c1=7"],
});
