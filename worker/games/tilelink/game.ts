import { publish } from "../../kit/publish.ts";
import { title } from "./messages/index.ts";
import { game, hint, play, png, position, solution, svg, text } from "./operations.ts";
import { MAX_KINDS } from "./rules/board.ts";
import { LAYOUTS } from "./rules/layouts.ts";
import { MAX_CELLS, type OptionTypes } from "./schemas.ts";

export const tilelink = publish(game, {
  title,
  operations: { position, play, hint, solution, svg, png, text },
  descriptions: {
    rows: `Rows of tiles. Rows times columns is even, and at most ${MAX_CELLS}.`,
    cols: "Columns of tiles.",
    kinds: `Kinds of tile, at most half the tiles. The default is a quarter of them rounded up, at most ${MAX_KINDS}.`,
    gravity:
      "The way that tiles slide after each pair. With split the two halves part, with meet they close on the middle, " +
      "and with shear they go opposite ways side by side. outward and inward split or meet vertically, then horizontally.",
    shuffles: "How often the player may shuffle. It does not alter the board.",
    layout: {
      description:
        `Which cells get a tile: ${Object.keys(LAYOUTS).join(", ")}, or rows of 0 and 1 such as 0110-1111-1111-0110. ` +
        "It replaces rows and cols, and cannot go with a gravity.",
      examples: ["heart", "0110-1111-1111-0110"],
    },
  },
  optionTypes: {} as OptionTypes,
  exampleMoves: ["r8c4-r8c3", "r5c1-r6c1"],
});
