import type { hintPhrases } from "../../../worker/games/sudoku/hint-sentences.ts";
import { listOf, type Phrases } from "../../../worker/kit/sentence.ts";

const HOUSE_KINDS: Readonly<Record<string, string>> = { r: "row", c: "column", b: "box" };

const find = (pattern: string): string => `Can you find ${pattern}?`;
const rectangle = find("a unique rectangle or loop");
const bug = "Nearly every cell has just two candidates. What about the rest?";
const suppose = "One candidate there leads to a contradiction.";

/** What to look for, by a hint's first step. None gives away a cell or a digit. */
const clues: Record<keyof typeof hintPhrases, string> = {
  last_cell: "Only one digit is missing.",
  hidden_single: "One digit has only one place left there.",
  naked_single: "One cell there has only one digit left.",
  pointing: "One digit’s places there all lie in a line.",
  claiming: "One digit’s places there all lie in one box.",
  naked_pair: find("a naked pair"),
  naked_triple: find("a naked triple"),
  naked_quad: find("a naked quad"),
  hidden_pair: find("a hidden pair"),
  hidden_triple: find("a hidden triple"),
  hidden_quad: find("a hidden quad"),
  x_wing: find("an X-wing"),
  swordfish: find("a swordfish"),
  jellyfish: find("a jellyfish"),
  skyscraper: find("a skyscraper"),
  kite: find("a two-string kite"),
  turbot_fish: find("a turbot fish"),
  empty_rectangle: find("an empty rectangle"),
  xy_wing: find("the pivot of an XY-wing"),
  xyz_wing: find("the pivot of an XYZ-wing"),
  large_wing: find("a wing of four cells or more"),
  unique_loop_1: rectangle,
  unique_loop_2: rectangle,
  unique_loop_3: rectangle,
  unique_loop_4: rectangle,
  bug_1: bug,
  bug_2: bug,
  bug_3: bug,
  bug_4: bug,
  x_chain: find("a chain on one digit"),
  xy_chain: find("a chain of cells with two candidates"),
  alternating_chain: find("the start of a chain"),
  contradiction_in_cell: suppose,
  contradiction_in_house: suppose,
  mistake: "A digit there is wrong.",
  too_deep: "The next step is too deep to explain, but you can have a digit there.",
};

export const en = {
  lookAt: (houses: string[]) =>
    `Look at ${listOf(
      houses.map(([kind, number]) => `${HOUSE_KINDS[kind]} ${number}`),
      "and",
    )}. `,
  clues,
  show: "Show me",
  previous: "Previous step",
  next: "Next step",
  stepOf: (step: number, steps: number) => `Step ${step} of ${steps}`,
  place: (digit: number) => `Place ${digit}`,
  sentences: {} as Partial<Phrases>,
};
