import { publish } from "../../kit/publish.ts";
import { ok } from "../../kit/result.ts";
import { solutionSchema } from "../../kit/schemas.ts";
import { hintFor } from "./hints/hint.ts";
import { picture } from "./picture/picture.ts";
import { movesOf, referee } from "./referee.ts";
import { optionFields, resolveOptions, tilelinkHintSchema, viewSchema } from "./schemas.ts";

export const tilelink = publish({
  id: "tilelink",
  title: "Lianliankan",
  summary: "Clear the board by linking pairs of equal tiles with paths that turn at most twice.",
  editions: [1],
  options: optionFields,
  resolveOptions,
  rules: referee,
  viewSchema,
  codes: {
    move: [
      "off_board",
      "same_tile",
      "empty_cell",
      "tiles_differ",
      "no_path",
      "path_not_straight",
      "too_many_turns",
      "path_blocked",
      "no_shuffles_left",
    ],
  },
  exampleMoves: ["r8c4-r8c3", "r5c1-r6c1"],
  warmUpRequests: [
    { kinds: 40, gravity: "down", shuffles: 0 },
    { rows: 16, cols: 30, gravity: "down", moves: ["shuffle"] },
    // After this pair both searches use up their steps.
    { seed: "drill", rows: 16, cols: 30, gravity: "left", moves: ["r14c3-r14c4"] },
    {},
  ],
  picture,
  hint: { schema: tilelinkHintSchema, find: (state) => ok(hintFor(state)) },
  solution: { schema: solutionSchema, find: (state) => ok({ moves: movesOf(state.deal) }) },
});
