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
  // The puzzle takes the flags as they were given, because the default size would clash with a layout.
  run: ({ seed, count, json }, _, { count: _count, json: _json, ...puzzle }) =>
    printSeries({ seed, count }, json ? "" : "\n", (seed) =>
      json ? JSON.stringify(tilelink.position({ ...puzzle, seed })) : tilelink.text({ ...puzzle, seed }).trimEnd(),
    ),
});
