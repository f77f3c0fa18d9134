import { title } from "../../../worker/games/doudizhu/messages/index.ts";
import { defineEntry } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";

export const doudizhu = defineEntry({
  id: "doudizhu",
  names: {
    en: {
      title: title.en,
      tagline: "One against two. Be first out of cards.",
      score: (points) => `${points} ${points === 1 ? "point" : "points"}`,
    },
    // 提示 is the button that picks a legal play for free.
    zh: { title: title.zh, tagline: "同一副牌，看谁打得更好。", hint: "支招", score: (points) => `${points} 分` },
  },
  hue: 25,
  options: ["bombs", "seat", "landlord", "bidding", "doubling", "first"],
  settings: { bot: ["expert", "easy"] },
  // The table sends the player's moves with their seat, as in "0:bid3".
  isBotMove: (move) => !move.includes(":"),
  highScoreWins: true,
  game: () => load(import("./game.tsx")),
  screens: {
    deal: () => load(import("./screens/deal.tsx")),
    match: () => load(import("./match/match.tsx")),
    advice: () => load(import("./advice/advice.tsx")),
  },
});
