import { publish } from "../../kit/publish.ts";
import { title } from "./messages/index.ts";
import { explain, game, hint, lesson, play, png, position, solution, solve, svg, text } from "./operations.ts";
import type { OptionTypes } from "./schemas.ts";

export const descriptions = {
  level:
    "The hardest step needed, on the Sukaku Explainer scale: below 1.5, below 2.5, below 5.0, or above. With size or variant there is no diabolical.",
  symmetry: "With rotational, the givens look the same upside down. With none, they do not.",
  givens: {
    description:
      "A puzzle of your own, as a character for each cell, with 0 or . for a blank. It replaces seed, level and symmetry.",
    pattern: "^([0-9.]{81}|[0-6.]{36}|[0-4.]{16})$",
  },
  technique: "A puzzle for practice, whose hardest step is this technique. It replaces level and symmetry.",
  size: "How many rows, columns and digits there are: 9 unless it is set. A smaller size replaces symmetry.",
  variant:
    "For sizes 6 and 9, in place of symmetry. diagonal: both long diagonals hold each digit once too. jigsaw: regions of other shapes replace the boxes. killer: cages, whose digits differ and add up to a sum, cover the grid.",
};

export const sudoku = publish(game, {
  title,
  operations: { position, play, hint, solution, svg, png, text, solve, explain, lesson },
  descriptions,
  optionTypes: {} as OptionTypes,
  exampleMoves: ["r1c3=1", "r5c1=9"],
  warmUp: { hint: [{ moves: ["r5c1=9"] }] },
});
