import type { Technique } from "../../../../../worker/games/sudoku/rules/steps.ts";
import type { Term } from "../glossary.ts";

const loop: Term = {
  name: "Unique rectangle",
  forms: ["unique loop"],
  about:
    "A puzzle has one solution. If four cells in two rows, two columns and two boxes held only the same two digits, you could swap those for a second solution. So one of the cells must take another digit. A unique loop is the same with more cells.",
};

const bug: Term = {
  name: "BUG",
  about:
    "Short for bivalue universal grave: a grid in which every empty cell has two candidates, and every digit two places in each house. Such a grid has no solution, or more than one. So one of the few candidates that break that pattern must be true.",
};

const contradiction: Term = {
  name: "Contradiction",
  about:
    "Suppose that a candidate is true, and fill in what must follow. If a cell is left with no digit, or a digit with no place in a house, the candidate was false.",
};

const ruleOf45: Term = {
  name: "Rule of 45",
  about:
    "Every row, column and box adds up to 45, or to 21 on a grid of six. Take away the cages that lie inside it, and you have the sum of the cells that are left: the innies. Or add up the cages that cover it, and you have the sum of the cells that stick out: the outies.",
};

export const techniques: Record<Technique, Term> = {
  last_cell: { name: "Last cell", about: "A house has one empty cell, so that cell takes the digit that is missing." },
  hidden_single: {
    name: "Hidden single",
    about: "A digit has only one place left in a house, so it goes there, whatever else the cell might hold.",
  },
  naked_single: { name: "Naked single", about: "A cell has only one candidate left, so that is its digit." },
  pointing: {
    name: "Pointing",
    about:
      "Look at where one digit can go in one box. If all those places lie in one row or column, the box supplies that line’s copy of the digit. So the digit can be removed from the rest of the line.",
  },
  claiming: {
    name: "Claiming",
    about:
      "Look at where one digit can go in one row or column. If all those places lie in one box, the line supplies that box’s copy of the digit. So the digit can be removed from the rest of the box.",
  },
  naked_pair: {
    name: "Naked pair",
    about:
      "Look for two cells of one house that have the same two candidates, and no others. One cell takes each digit, one way round or the other. So both digits can be removed from the rest of the house.",
  },
  naked_triple: {
    name: "Naked triple",
    about:
      "Look for three cells of one house that have only three candidates between them. A cell need not have all three: 12, 23 and 13 will do. The cells use up those digits, so they can be removed from the rest of the house.",
  },
  naked_quad: {
    name: "Naked quad",
    about: "Four cells of a house have only four candidates between them, so the rest of the house loses those digits.",
  },
  hidden_pair: {
    name: "Hidden pair",
    about:
      "Look for two digits that fit only in the same two cells of one house. Those cells are needed for those digits. So every other candidate can be removed from the two cells.",
  },
  hidden_triple: {
    name: "Hidden triple",
    about: "Three digits fit only in the same three cells of a house, so those cells lose every other candidate.",
  },
  hidden_quad: {
    name: "Hidden quad",
    about: "Four digits fit only in the same four cells of a house, so those cells lose every other candidate.",
  },
  x_wing: {
    name: "X-wing",
    about:
      "Look for two rows in which one digit fits only in the same two columns. The four places make a rectangle, and the digit takes two opposite corners. So it can be removed from the rest of both columns. Rows and columns can swap roles.",
  },
  swordfish: {
    name: "Swordfish",
    about:
      "Look for three rows in which one digit keeps to the same three columns. A row may have just two of the places. Those rows supply all three columns, so the digit can be removed from the rest of them. Rows and columns can swap roles.",
  },
  jellyfish: {
    name: "Jellyfish",
    about:
      "In four rows a digit keeps to the same four columns, so the rest of those columns lose it. It is a swordfish, one size up.",
  },
  skyscraper: {
    name: "Skyscraper",
    about:
      "Look for two rows, or two columns, with just two places each for one digit. One end of each lines up with the other, so the digit cannot be in both of those. It must be in one of the far ends, and can be removed from any cell that sees both.",
  },
  kite: {
    name: "Two-string kite",
    about:
      "Look for a row and a column with just two places each for one digit. One end of each lies in the same box, so the digit cannot be in both of those. It must be in one of the far ends, and can be removed from the cell that sees both.",
  },
  turbot_fish: {
    name: "Turbot fish",
    about:
      "Two houses each have one digit at one of two ends, and an end of one sees an end of the other. So the digit is at one of the far ends, and leaves any cell that sees both.",
  },
  empty_rectangle: {
    name: "Empty rectangle",
    about:
      "Look for a box in which one digit keeps to one row and one column, like an L or a cross. Then find a line with just two places for it, one of them in line with an arm. The digit is in the other place or in the other arm, so it can be removed from the cell that sees both.",
  },
  xy_wing: {
    name: "XY-wing",
    about:
      "Look for a cell with two candidates, say 1 and 2: the pivot. It sees one cell with just 1 and 3, and another with just 2 and 3. Whichever digit the pivot takes, one of those two is 3. So 3 can be removed from any cell that sees both.",
  },
  xyz_wing: {
    name: "XYZ-wing",
    about:
      "Look for a cell with three candidates, say 1, 2 and 3: the pivot. It sees one cell with just 1 and 3, and another with just 2 and 3. Whichever digit the pivot takes, one of the three cells is 3. So 3 can be removed from any cell that sees all three.",
  },
  large_wing: {
    name: "Wing",
    about:
      "Some cells have as many digits between them as there are cells, and only one of those digits could come twice. So that digit is in one of them, and leaves any cell that sees all its places.",
  },
  unique_loop_1: loop,
  unique_loop_2: loop,
  unique_loop_3: loop,
  unique_loop_4: loop,
  bug_1: bug,
  bug_2: bug,
  bug_3: bug,
  bug_4: bug,
  x_chain: { name: "X-chain", about: "A chain that follows one digit from house to house." },
  xy_chain: { name: "XY-chain", about: "A chain through cells that have two candidates each." },
  alternating_chain: {
    name: "Chain",
    about:
      "A run of “if not this, then that”. If its first candidate is false, its last is true, so one of the two is true, and whatever clashes with both can be removed. A solid arrow makes a candidate true, and a dashed one makes it false.",
  },
  contradiction_in_cell: contradiction,
  contradiction_in_house: contradiction,
  last_in_cage: {
    name: "Last in a cage",
    about: "A cage has one empty cell, so that cell takes what its sum still needs.",
  },
  cage_combinations: {
    name: "Cage combinations",
    about:
      "List the sets of different digits that add up to a cage’s sum. A digit that is in none of them cannot be in the cage.",
  },
  cage_candidates: {
    name: "Cage candidates",
    about:
      "Try a cage’s combinations against the candidates of its cells. A candidate stays only if the other cells can make up the rest of the sum.",
  },
  innie: ruleOf45,
  outie: ruleOf45,
  innies: ruleOf45,
  outies: ruleOf45,
};

export const words: Term[] = [
  {
    name: "House",
    forms: ["houses"],
    about:
      "A row, a column or a box: cells that hold each digit once. A jigsaw’s regions and a diagonal Sudoku’s diagonals are houses too.",
  },
  {
    name: "Sees",
    about: "A cell sees another if they share a house or a cage. Two such cells never hold the same digit.",
  },
  {
    name: "Candidate",
    forms: ["candidates"],
    about: "A digit that a cell may still hold. Candidates are drawn small, as notes.",
  },
  {
    name: "Cage",
    forms: ["cages"],
    about: "Cells inside a dashed line. Their digits differ, and add up to the number in its corner.",
  },
  { name: "Pivot", about: "The middle cell of an XY-wing or an XYZ-wing. It sees the other two." },
];
