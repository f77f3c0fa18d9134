import { expect, test } from "vitest";
import { splitAtTerms } from "../../../../web/games/sudoku/hint/glossary.ts";
import { en } from "../../../../web/games/sudoku/hint/locales/en.ts";
import { zh } from "../../../../web/games/sudoku/hint/locales/zh.ts";
import { sudoku } from "../../../../worker/games/sudoku/game.ts";
import { BY_TECHNIQUE } from "../../../games/sudoku/ladder/puzzles.ts";
import { ask } from "../../../support.ts";

const termsOf = ({ techniques, words }) => [...Object.values(techniques), ...words];

test("a term is found once, whole, and by its longest form", () => {
  const text = "X-chain: a chain that sees a housed swing, and sees a house.";
  const pieces = splitAtTerms(text, termsOf(en));
  expect(pieces.map(({ words }) => words).join("")).toBe(text);
  expect(pieces.flatMap(({ term }) => term?.name ?? [])).toEqual(["X-chain", "Chain", "Sees", "House"]);
});

test.each(Object.entries({ en, zh }))("in %s, every step that removes candidates names its term", (lang, locale) => {
  for (const [technique, givens] of Object.entries(BY_TECHNIQUE)) {
    const { steps } = ask(sudoku.operations.hint, { givens, moves: [], lang });
    const { text, eliminations } = steps.find((step) => step.technique === technique);
    const terms = splitAtTerms(text, termsOf(locale)).map(({ term }) => term);
    if (eliminations.length > 0) expect(terms, text).toContain(locale.techniques[technique]);
  }
});
