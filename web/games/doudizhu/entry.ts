import type { Entry } from "../../shell/game.ts";

export const doudizhu: Entry = {
  id: "doudizhu",
  names: {
    en: {
      title: "Dou Dizhu",
      tagline: "One against two. Be first out of cards.",
      score: (points) => `${points} ${points === 1 ? "point" : "points"}`,
    },
    zh: { title: "斗地主", tagline: "同一副牌，看谁打得更好。", score: (points) => `${points} 分` },
  },
  hue: 25,
  options: ["bombs", "seat", "landlord"],
  settings: { bot: ["expert", "easy"] },
  highScoreWins: true,
  load: () => import("./game.tsx"),
  screens: {
    async deal(parameters, entry) {
      const { loadDealer } = await import("./game.tsx");
      return (await loadDealer()).openDeal(entry, parameters);
    },
  },
};
