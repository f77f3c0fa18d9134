import { en as messages } from "../../../../worker/games/sudoku/messages/en.ts";
import type { OptionLabels } from "../../../shell/game.ts";

interface CellFacts {
  row: string;
  column: string;
  /** 0 for an empty cell. */
  digit: number;
  isGiven: boolean;
  clashes: boolean;
  marks: string;
  /** In a jigsaw, counting from 1. */
  region?: number;
  /** 1 runs from the top left, and 2 from the top right. */
  diagonals: number[];
  cage?: { sum: number; cells: string[] };
}

const levels = { easy: "Easy", medium: "Medium", hard: "Hard", diabolical: "Diabolical" };

export const en = {
  options: {
    level: { label: "Level", values: levels },
    symmetry: { label: "Pattern", values: { rotational: "Symmetrical", none: "Irregular" } },
    givens: null,
    technique: {
      label: "Technique",
      values: {
        "": "Any",
        pointing: "Pointing",
        claiming: "Claiming",
        naked_pair: "Naked pair",
        x_wing: "X-wing",
        hidden_pair: "Hidden pair",
        naked_triple: "Naked triple",
        swordfish: "Swordfish",
        skyscraper: "Skyscraper",
        kite: "Two-string kite",
        xy_wing: "XY-wing",
        empty_rectangle: "Empty rectangle",
        xyz_wing: "XYZ-wing",
      },
    },
    size: { label: "Size", values: { "": "9×9", 4: "4×4", 6: "6×6", 9: "9×9" } },
    variant: { label: "Kind", values: { diagonal: "Diagonal", jigsaw: "Jigsaw", killer: "Killer" } },
  } satisfies OptionLabels<"sudoku">,
  /** Between a size and a variant. */
  space: " ",
  presets: levels,
  summary: (givens: number, cages: number) =>
    `Solved from ${[cages && `${cages} cages`, givens && `${givens} givens`].filter(Boolean).join(" and ")}`,

  grid: "Sudoku grid",
  cell: ({ row, column, digit, isGiven, clashes, marks, region, diagonals, cage }: CellFacts) =>
    [
      digit || (marks ? `Notes ${marks}` : "Empty"),
      isGiven && "given",
      clashes && "clashes",
      `row ${row}`,
      `column ${column}`,
      region && `region ${region}`,
      ...diagonals.map((diagonal) => `diagonal from top ${diagonal === 1 ? "left" : "right"}`),
      cage && `cage of ${cage.sum}: ${cage.cells.join(" ")}`,
    ]
      .filter(Boolean)
      .join(", "),
  keypad: "Keypad",
  key: (digit: number, left: number) => `${digit}, ${left || "none"} left`,
  left: (left: number) => `${left || "none"} left`,
  erase: "Erase",
  notes: "Notes",
  fillAll: "All notes",
  clearAll: "No notes",
  filled: "Every candidate is pencilled in.",
  cleared: "All notes are cleared.",
  opening: "Choose a cell, then a digit. Hold a digit for a note.",
  pencilling: "Notes are on: digits go in as pencil marks.",
  writing: "Notes are off.",
  marksNeedRoom: "Notes go in empty cells.",
  markRuledOut: (digit: number, cell: string) => `Your ${digit} in ${cell} already rules that note out.`,
  replaceWarning: "You have notes of your own. Replace them with every candidate?",
  keepNotes: "Keep mine",
  replaceNotes: "Replace",
  digitFirst: "Digit first",
  openingByDigit: "Choose a digit, then its cells. Hold a cell for a note.",
  school: "Sudoku school",
  openingInColour: "Choose a square, then a shape.",
  openingByShape: "Choose a shape, then its squares.",
  clashInColour: "The flagged shapes come twice where they may come only once.",
  clash: {
    classic: "The flagged digits come twice in a row, column or box.",
    diagonal: "The flagged digits come twice in a row, column, box or diagonal.",
    jigsaw: "The flagged digits come twice in a row, column or region.",
    killer: "The flagged digits come twice in a row, column, box or cage, or miss their cage’s sum.",
  },
  sums: "Sums",
  cageOf: (sum: number, cells: number) => `${sum} in ${cells} cell${cells === 1 ? "" : "s"}:`,
  noCombination: "no set has the digits that are in this cage.",
  blanks: (blanks: number) => (blanks === 1 ? "1 cell to go" : `${blanks} cells to go`),

  colours: "Colours",
  toMistake: "Back to the first mistake",
  noMistake: "No mistakes so far.",
  wentBack: (moves: number) => `Went back ${moves === 1 ? "1 move" : `${moves} moves`}. Every digit here is right.`,
  putBack: (cells: string[]) => `A true digit was missing from your notes in ${cells.join(", ")}. It is back now.`,

  paste: "Paste a puzzle",
  print: "Print",

  templates: messages.templates,
};
