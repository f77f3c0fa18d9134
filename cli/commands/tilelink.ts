import { tilelink } from "../../package/index.ts";
import { games } from "../../worker/games/index.ts";
import { optionFields } from "../../worker/games/tilelink/schemas.ts";
import { puzzleParameters } from "../../worker/kit/puzzle.ts";
import { defineCommand } from "../command.ts";
import { countFlag, jsonFlag, printSeries } from "../series.ts";

export const board = defineCommand({
  name: "tilelink",
  summary: "Make Lianliankan boards that can be cleared",
  flags: { ...puzzleParameters({ ...games.tilelink, options: optionFields }), count: countFlag, json: jsonFlag },
  run: ({ count, json, ...puzzle }) =>
    printSeries({ seed: puzzle.seed, count }, json ? "" : "\n", (seed) =>
      json ? JSON.stringify(tilelink.position({ ...puzzle, seed })) : tilelink.text({ ...puzzle, seed }).trimEnd(),
    ),
});
