import { defineEntry } from "../../shell/game.ts";

export const sudoku = defineEntry({
  id: "sudoku",
  names: {
    en: { title: "Sudoku", tagline: "Nine digits, each in its place." },
    zh: { title: "数独", tagline: "九个数字，各就各位。" },
  },
  hue: 255,
  options: ["level", "symmetry", "givens"],
  game: () => import("./game.tsx"),
  screens: { print: () => import("./screens/print.tsx") },
});
