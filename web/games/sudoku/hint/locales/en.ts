import { parts, en as steps } from "../../../../../worker/games/sudoku/messages/steps-en.ts";
import {
  groupByDigits,
  type Mark,
  type Part,
  type StepArgs,
  type Technique,
} from "../../../../../worker/games/sudoku/rules/steps.ts";
import { listOf } from "../../../../../worker/kit/message.ts";
import type { Objection } from "../../school/verdict.ts";
import { techniques, words } from "./techniques-en.ts";

const HOUSE_KINDS: Readonly<Record<string, string>> = { r: "row", c: "column", b: "box", j: "region" };

const named = ([kind, number]: string): string =>
  kind === "d" ? `the ${number === "1" ? "falling" : "rising"} diagonal` : `${HOUSE_KINDS[kind]} ${number}`;

const find = (pattern: string): string => `Can you find ${pattern}?`;
const rectangle = find("a unique rectangle or loop");
const bug = "Nearly every cell has just two candidates. What about the rest?";
const addUp = "Add up the cages there. What is left over?";
const suppose = "One candidate there leads to a contradiction.";

/** What to look for, by a hint's first step. None gives away a cell or a digit. */
const clues: Record<keyof typeof steps | "lost_digit", string> = {
  last_cell: "Only one digit is missing.",
  hidden_single: "One digit has only one place left there.",
  naked_single: "One cell there has only one digit left.",
  pointing: "One digit’s places there all lie in one line.",
  claiming: "One digit’s places there all lie in one other house.",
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
  last_in_cage: "It has only one empty cell.",
  cage_combinations: "Which digits can make its sum?",
  cage_candidates: "Try its candidates against its sum.",
  innie: addUp,
  outie: addUp,
  innies: addUp,
  outies: addUp,
  mistake: "A digit there is wrong.",
  lost_digit: "Your notes there leave out a digit that is still possible.",
  too_deep: "The next step is too deep to explain, but you can have a digit there.",
};

/** A name in the middle of a sentence. X-wing and BUG keep their capitals. */
const inSentence = (name: string): string => name.replace(/^[A-Z](?=[a-z])/, (capital) => capital.toLowerCase());

/** "3 and 5 from r1c1; 5 from r1c2". More than a few are only drawn. */
const listed = (marks: Mark[], preposition: string): string =>
  marks.length > 4
    ? "the grey candidates"
    : groupByDigits(marks)
        .map(({ digits, cells }) => `${listOf(digits, "and")} ${preposition} ${listOf(cells, "and")}`)
        .join("; ");

const objections: Record<Objection, (mark: Mark) => string> = {
  inPattern: ({ cell, digit }) => `No: the ${digit} in ${cell} is part of the pattern, so it stays.`,
  otherDigit: ({ digit }) => `No: the pattern here removes another digit, not ${digit}.`,
  outsidePair: ({ cell }) => `No: a hidden pair clears only its own two cells, and ${cell} is not one of them.`,
  uncovered: ({ cell }) => `No: that is the pattern’s digit, but ${cell} is in none of the lines that lose it.`,
  seesNotAll: ({ cell }) => `No: that is the pattern’s digit, but ${cell} does not see every cell of the pattern.`,
  seesNotEnds: ({ cell }) => `No: that is the pattern’s digit, but ${cell} does not see both ends of the pattern.`,
  seesNotWings: ({ cell }) => `No: that is the pattern’s digit, but ${cell} does not see both wings.`,
};

const adult = {
  lookAt: (houses: string[]) => `Look at ${listOf(houses.map(named), "and")}. `,
  lookAtCage: (sum: number) => `Look at the marked cage of ${sum}. `,
  clues: clues as Partial<typeof clues>,
  mindRemovals: " The grey candidates were removed earlier.",
  removedEarlier: (marks: Mark[], names: string[]) =>
    ` An earlier hint${names.length > 0 ? ` (${names.map(inSentence).join(", ")})` : ""} removed ${listed(marks, "from")}.`,
  removedByHand: (marks: Mark[]) => ` Your notes rule out ${listed(marks, "in")}.`,
  lostDigit: ({ cell, digit }: Mark) =>
    `Your notes rule out ${digit} in ${cell}, but that is a mistake: nothing removes it there. Put it back before you go on.`,
};

const lineUp = "The places for one number line up.";
const takeTurns = "A few squares must share a few numbers.";

/** For a small grid: squares and numbers, no r1c2, and no technique's name. */
const child: typeof adult = {
  lookAt: (houses) =>
    `Look at ${listOf(
      houses.map((house) =>
        /[bj]/.test(house)
          ? `the marked ${HOUSE_KINDS[house[0]]}`
          : house[0] === "d"
            ? "the marked diagonal"
            : named(house),
      ),
      "and",
    )}. `,
  lookAtCage: (sum) => `Look at the marked cage. It adds up to ${sum}. `,
  clues: {
    last_cell: "Which number is missing?",
    hidden_single: "One number fits in only one of its squares.",
    naked_single: "In one of its squares, only one number fits.",
    pointing: lineUp,
    claiming: lineUp,
    naked_pair: takeTurns,
    naked_triple: takeTurns,
    hidden_pair: takeTurns,
    hidden_triple: takeTurns,
    last_in_cage: "What does its empty square need?",
    cage_combinations: "Which numbers can make that?",
    cage_candidates: "Try what still fits in each square.",
    mistake: "One number there is not right.",
    lost_digit: "You crossed out a number there too soon.",
  },
  mindRemovals: " The grey numbers are crossed out already.",
  removedEarlier: () => " Remember: an earlier hint crossed out what is grey.",
  removedByHand: () => " Remember: your notes leave out what is grey.",
  lostDigit: ({ digit }) => `The red square can still be a ${digit}. Put that back in your notes.`,
};

export const en = {
  adult,
  child,
  putBack: "Put it back",
  /** A hint's text for colour mode. */
  aboutShapes: (text: string) => text.replace(/digit|number/g, "shape"),
  /** The words in which a number is no digit of the grid, and so no shape. */
  places: /r\dc\d|(?:row|column|box|region) \d|(?:rows|columns) \d(?:, \d)* and \d|\d cells/,
  show: "Show me",
  previous: "Previous step",
  goOn: "Go on",
  next: "Next step",
  stepOf: (step: number, steps: number) => `Step ${step} of ${steps}`,
  place: (digit: number) => `Place ${digit}`,

  techniques,
  words,
  toLesson: "See an example, and practise",

  needed: (names: string[], more: number) =>
    `This puzzle needed: ${listOf([...names.map(inSentence), ...(more > 0 ? [`${more} more`] : [])], "and")}.`,
  beyondHints: " It also has a step that is too deep for hints to explain.",
  hardest: "Hardest step",

  school: {
    introduction:
      "Twelve ways to remove a candidate when no digit can be placed, easiest first. Three exercises finish a lesson.",
    lessonOf: (lesson: number, lessons: number) => `Lesson ${lesson} of ${lessons}`,
    solved: (solved: number, all: number) => `${solved} of ${all} exercises solved`,
    practise: "Practise",
    practice: "Practice",
    wholePuzzle: "A whole puzzle",
    allLessons: "All lessons",
    nextLesson: "Next lesson",
    backToLesson: "The lesson",
    another: "Another",
    task: (name: string) => `${name}: which candidate does it remove? Choose the cell, then the digit.`,
    keys: "Digit to remove",
    remove: (digit: number) => `Remove ${digit}`,
    notNoted: (digit: number, cell: string) => `${digit} is not a candidate in ${cell}. Choose the cell first.`,
    objections,
    right: "Right!",
    finished: "Right, and the lesson is finished!",
  },

  templates: steps,
  parts: parts as Partial<Record<Technique, (args: StepArgs) => Part[]>>,
};
