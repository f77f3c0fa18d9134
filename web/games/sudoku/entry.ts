import { title } from "../../../worker/games/sudoku/messages/index.ts";
import { defineEntry } from "../../shell/game.ts";
import { load } from "../../shell/load.ts";

export const sudoku = defineEntry({
  id: "sudoku",
  names: {
    en: { title: title.en, tagline: "Nine digits, each in its place.", dailies: ["Easy", "Medium", "Hard"] },
    zh: { title: title.zh, tagline: "九个数字，各就各位。", dailies: ["简单", "中等", "困难"] },
  },
  hue: 255,
  options: ["level", "symmetry", "givens", "technique", "size", "variant"],
  dailies: [{ level: "easy" }, {}, { level: "hard" }],
  game: () => load(import("./game.tsx")),
  screens: {
    print: () => load(import("./screens/print.tsx")),
    school: () => load(import("./school/school.tsx")),
    practice: () => load(import("./school/practice.tsx")),
  },
});
