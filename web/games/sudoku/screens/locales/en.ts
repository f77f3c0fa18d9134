export const en = {
  classic: "Classic",

  pasteLabel: "Your puzzle",
  pasteHelp: "Nine rows of nine, or all 81 cells on one line. Write a blank as 0 or a dot.",
  check: "Check",
  asRead: "The grid as it was read",
  oneSolution: (level: string, rating: string) => `It has one solution. Level: ${level}, rated ${rating}.`,
  manySolutions: "This grid has more than one solution: the shaded cells can go either way. Is a digit missing?",
  nothingToSolve: "This grid is full, and correct. There is nothing left to solve.",
  play: "Play it",

  printTitle: "Sudoku to print",
  rising: "Rising",
  howMany: (max: number) => `How many, up to ${max}`,
  badNumber: (max: number) => `Enter a whole number from 1 to ${max}.`,
  perSheet: "Puzzles on a page",
  more: "Title, numbers and more",
  title: "Title",
  first: "First number",
  parts: {
    solutions: "Solutions at the back",
    pupil: "A line for a name",
    seeds: "Seeds",
    qr: "QR codes",
    credit: "This site’s name",
  },
  making: (done: number, all: number) => `Making puzzles: ${done} of ${all}`,
  printPages: (pages: number) => (pages === 1 ? "Print 1 page" : `Print ${pages} pages`),
  otherPuzzles: "Other puzzles",
  solutions: "Solutions",
  pupil: "Name",
  /** The rule in one line, for a sheet. */
  sheetRules: {
    boxes: (size: number) => `Write 1 to ${size} once in every row, every column and every box.`,
    diagonal: (size: number) => `Write 1 to ${size} once in every row, column and box, and on both diagonals.`,
    jigsaw: (size: number) => `Write 1 to ${size} once in every row, every column and every bold shape.`,
    killer: (size: number) =>
      `Write 1 to ${size} once in every row, column and box. A cage adds up to its number, with no digit twice.`,
  },

  rules: {
    goal: (size: number, isJigsaw: boolean) =>
      `Fill the grid so that every row, every column and every ${isJigsaw ? "region" : "box"} holds each digit from 1 to ${size} once. There is one solution, and you never need to guess.`,
    classic: {
      picture: "The top three rows of a grid, with a 7 in each.",
      example:
        "The first two rows have their 7s, so the 7 of the right-hand box must go in the third row, where one cell is free.",
    },
    small: {
      picture: "The top two rows of a grid. The left-hand box is shaded, and has each number once.",
      example:
        "A box has a thick line round it. Look for a row, a column or a box with just one empty square, and ask: which number is missing? For shapes in place of numbers, choose Colours in the menu.",
    },
    diagonal: {
      picture: "A grid whose two diagonals are marked. One of them is filled in as an example.",
      example: "Each of the two marked diagonals, from corner to corner, holds every digit once too.",
    },
    jigsaw: {
      picture: "A grid of irregular regions. One of them is filled in as an example.",
      example: "The regions are the shapes inside the thick lines. They take the place of the boxes.",
    },
    killer: {
      picture: "Two rows of a grid with cages. A cage of 3 holds 1 and 2, and a cage of 11 holds 5 and 6.",
      example:
        "The digits in a dashed cage add up to the number in its corner, and none comes twice. Two cells that make 3 must be 1 and 2. Sums, or the S key, lists the sets of digits that the selected cage can hold.",
    },
    ruleOf45: (total: number) =>
      `Every row, column and box adds up to ${total}. Take away the cages that lie inside one, and you know the sum of the cells that are left.`,
    help: "Notes are pencil marks, and a digit hides the notes that it rules out, until you erase it. A long press makes a note, and the menu has Digit first. A hint first says where to look, and then shows why.",
    names: " Tap a word with a dotted line to have it explained. In hints, r3c8 is row 3, column 8.",
    keys: (size: number) =>
      `Keys: arrows move, 1 to ${size} write, and Backspace erases. Shift with a digit makes a note, N switches notes on and off, and F fills them in. H gives a hint and steps through it, and Esc closes it. Ctrl+Z undoes.`,
  },
};
