import { title } from "../../../worker/games/tilelink/messages/index.ts";
import { defineEntry } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";

export const tilelink = defineEntry({
  id: "tilelink",
  names: {
    en: { title: title.en, tagline: "Link the pairs, clear the board." },
    zh: { title: title.zh, tagline: "两两相连，全部消除。" },
  },
  hue: 150,
  options: ["rows", "cols", "kinds", "gravity", "shuffles", "layout"],
  game: () => load(import("./game.tsx")),
  screens: { run: () => load(import("./run/run.tsx")), shape: () => load(import("./screens/shape.tsx")) },
});
