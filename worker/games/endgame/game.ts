import { publish } from "../../kit/publish.ts";
import { title } from "./messages/index.ts";
import { game, hint, play, png, position, solution, svg, text } from "./operations.ts";
import { dailyEdition } from "./rules/levels.ts";
import type { OptionTypes } from "./schemas.ts";

export const endgame = publish(game, {
  title,
  operations: { position, play, hint, solution, svg, png, text },
  descriptions: {
    level: "The player holds 5 to 7 cards, 8 to 10, or 11 to 14.",
    hands: {
      description:
        "An endgame of your own: the player's ranks and the defender's, 1 to 20 cards each. It replaces seed and level.",
      examples: ["5TTJJQQ-22"],
    },
    previous: "With hands: what the defender has just played, which the player must beat or pass.",
  },
  optionTypes: {} as OptionTypes,
  exampleMoves: [],
  dailyEdition,
  warmUp: { hint: [{ level: "easy", moves: ["4"] }] },
});
