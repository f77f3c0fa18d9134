import { title } from "../../../worker/games/bulls/messages/index.ts";
import { defineEntry } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";

export const bulls = defineEntry({
  id: "bulls",
  names: {
    en: {
      title: title.en,
      tagline: "Crack the secret number.",
      score: (guesses) => (guesses === 1 ? "1 guess" : `${guesses} guesses`),
    },
    zh: { title: title.zh, tagline: "推理出秘密数字。", score: (guesses) => `${guesses} 次猜中` },
  },
  hue: 305,
  options: ["length", "symbols", "repeats", "guesses"],
  game: () => load(import("./game.tsx")),
  screens: { solver: () => load(import("./screens/solver.tsx")), set: () => load(import("./screens/set.tsx")) },
});
