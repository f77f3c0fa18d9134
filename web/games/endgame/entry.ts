import { title } from "../../../worker/games/endgame/messages/index.ts";
import { dailyEdition } from "../../../worker/games/endgame/rules/levels.ts";
import { defineEntry } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";

export const endgame = defineEntry({
  id: "endgame",
  names: {
    en: { title: "Endgames", tagline: "Dou Dizhu with open hands.", dailies: ["Easy", "Medium", "Hard"] },
    zh: { title: title.zh, tagline: "明牌不靠运气，赢法只有一种。", dailies: ["简单", "中等", "困难"] },
  },
  hue: 75,
  options: ["level", "hands", "previous"],
  dailies: [{ level: "easy" }, {}, { level: "hard" }],
  dailyEdition,
  comesRound: true,
  game: () => load(import("./game.tsx")),
  whenTooHard: () => load(import("./solving/solve-here.tsx")),
});
