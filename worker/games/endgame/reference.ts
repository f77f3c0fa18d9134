import { about } from "../../kit/descriptions.ts";
import { hintSchema, referenceOf, solutionSchema } from "../../kit/reference.ts";
import * as z from "../../kit/zod.ts";
import { endgame } from "./game.ts";

const moveRecordSchema = z.object({
  by: about(z.enum(["player", "defender"]), "Who moved."),
  move: about(z.string(), "In canonical form."),
});

const viewSchema = z.object({
  hand: about(z.string(), 'The ranks that the player has left, in ascending order, such as "5TTJJQQ".'),
  against: about(z.string(), "The ranks that the defender has left."),
  history: about(z.array(moveRecordSchema), "Both sides' moves so far."),
  previous: about(z.nullable(z.string()), "The ranks to beat, or null for a lead."),
  legal: about(z.array(z.string()), "Every legal move. Empty at the end."),
});

const endgameHintSchema = z.extend(hintSchema, {
  outlook: about(
    z.enum(["winnable", "dead_end"]),
    "With winnable, the move keeps the win. With dead_end, the defender wins whatever is played.",
  ),
});

export type MoveRecord = z.output<typeof moveRecordSchema>;
export type View = z.output<typeof viewSchema>;
export type Hint = z.output<typeof endgameHintSchema>;

export const reference = referenceOf(endgame, { view: viewSchema, hint: endgameHintSchema, solution: solutionSchema });
