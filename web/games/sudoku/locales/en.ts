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
}

const levels = { easy: "Easy", medium: "Medium", hard: "Hard", diabolical: "Diabolical" };

export const en = {
  options: {
    level: { label: "Level", values: levels },
    symmetry: { label: "Pattern", values: { rotational: "Symmetrical", none: "Irregular" } },
    givens: null,
    size: null,
    variant: null,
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
  } satisfies OptionLabels<"sudoku">,
  presets: levels,
  summary: (givens: number) => `Solved from ${givens} givens`,

  grid: "Sudoku grid",
  cell: ({ row, column, digit, isGiven, clashes, marks }: CellFacts) =>
    [
      digit || (marks ? `Notes ${marks}` : "Empty"),
      isGiven && "given",
      clashes && "clashes",
      `row ${row}`,
      `column ${column}`,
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
  clash: "The flagged digits come twice in a row, column or box.",
  blanks: (blanks: number) => (blanks === 1 ? "1 cell to go" : `${blanks} cells to go`),

  colours: "Colours",
  toMistake: "Back to the first mistake",
  noMistake: "No mistakes so far.",
  wentBack: (moves: number) => `Went back ${moves === 1 ? "1 move" : `${moves} moves`}. Every digit here is right.`,
  putBack: (cells: string[]) => `A true digit was missing from your notes in ${cells.join(", ")}. It is back now.`,

  paste: "Paste a puzzle",
  pasteLabel: "Your puzzle",
  pasteHelp: "Nine rows of nine, or all 81 cells on one line. Write a blank as 0 or a dot.",
  check: "Check",
  asRead: "The grid as it was read",
  oneSolution: (level: string, rating: string) => `It has one solution. Level: ${level}, rated ${rating}.`,
  manySolutions: "This grid has more than one solution: the shaded cells can go either way. Is a digit missing?",
  nothingToSolve: "This grid is full, and correct. There is nothing left to solve.",
  play: "Play it",

  print: "Print",
  printTitle: "Sudoku to print",
  rising: "Rising",
  howMany: (max: number) => `How many, up to ${max}`,
  badCount: (max: number) => `Enter a whole number from 1 to ${max}.`,
  perSheet: "Puzzles on a page",
  withSolutions: "Solutions at the back",
  making: (done: number, all: number) => `Making puzzles: ${done} of ${all}`,
  printPages: (pages: number) => (pages === 1 ? "Print 1 page" : `Print ${pages} pages`),
  otherPuzzles: "Other puzzles",
  solutions: "Solutions",

  rules: {
    goal: "Fill the grid so that every row, every column and every box of nine holds each digit from 1 to 9 once. There is one solution, and you never need to guess.",
    picture: "The top three rows of a grid, with a 7 in each.",
    example:
      "The first two rows have their 7s, so the 7 of the right-hand box must go in the third row, where one cell is free.",
    help: "Notes are pencil marks, and a digit hides the notes that it rules out, until you erase it. A long press makes a note, and the menu has Digit first. A hint first says where to look, and then shows why: tap a word with a dotted line to have it explained. In hints, r3c8 is row 3, column 8.",
    keys: "Keys: arrows move, 1 to 9 write, and Backspace erases. Shift with a digit makes a note, N switches notes on and off, and F fills them in. H gives a hint and steps through it, and Esc closes it. Ctrl+Z undoes.",
  },

  templates: messages.templates,
};
