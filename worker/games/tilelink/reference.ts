import { about } from "../../kit/descriptions.ts";
import { hintSchema, referenceOf, solutionSchema } from "../../kit/reference.ts";
import * as z from "../../kit/zod.ts";
import { tilelink } from "./game.ts";

const pointSchema = about(
  z.tuple([z.int(), z.int()]),
  "Row and column, from 1. The ring around the board starts at 0.",
);

const viewSchema = z.object({
  board: about(z.array(z.array(z.int())), "Rows of tiles from the top: kinds from 1, and 0 for an empty cell."),
  tilesLeft: about(z.int(), "The tiles on the board. At 0 the game is won."),
  shufflesLeft: about(z.int(), "How often the player may still shuffle."),
  stuck: about(z.boolean(), "Tiles remain, and no pair links. With no shuffle left the game is lost."),
  path: about(
    z.nullable(z.array(pointSchema)),
    "If the last move was a pair, the ends and corners of its path, as they lay before any tile slid.",
  ),
});

const tilelinkHintSchema = z.extend(hintSchema, {
  outlook: about(
    z.enum(["winnable", "dead_end", "unknown"]),
    "winnable: the move starts a sequence that clears the board without a shuffle. " +
      "dead_end: proven that there is no such sequence. unknown: the search used up its steps.",
  ),
});

export type Point = z.infer<typeof pointSchema>;
export type View = z.infer<typeof viewSchema>;
export type Hint = z.infer<typeof tilelinkHintSchema>;

export const reference = referenceOf(tilelink, {
  view: viewSchema,
  hint: tilelinkHintSchema,
  solution: solutionSchema,
});
