import type { Entry } from "../../shell/game.ts";

export const sudoku: Entry = {
  id: "sudoku",
  names: {
    en: { title: "Sudoku", tagline: "Nine digits, each in its place." },
    zh: { title: "数独", tagline: "九个数字，各就各位。" },
  },
  hue: 255,
  options: ["level", "symmetry", "givens"],
  load: () => import("./game.tsx"),
  screens: { print: async (...request) => (await import("./screens/print.tsx")).openPrint(...request) },
};
