import { expect, test, vi } from "vitest";
import { without } from "../../../../web/games/sudoku/board/notes.ts";
import { groundsOf } from "../../../../web/games/sudoku/hint/grounds.ts";
import { withShapes } from "../../../../web/games/sudoku/hint/in-colour.tsx";
import { knownFrom } from "../../../../web/games/sudoku/hint/known.ts";
import { en } from "../../../../web/games/sudoku/hint/locales/en.ts";
import { zh } from "../../../../web/games/sudoku/hint/locales/zh.ts";
import { overlayOfPlacement, overlayOfRemoval, whereToLook } from "../../../../web/games/sudoku/hint/overlay.ts";
import { sudoku } from "../../../../worker/games/sudoku/game.ts";
import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import { BY_TECHNIQUE } from "../../../games/sudoku/ladder/puzzles.ts";
import { ask } from "../../../support.ts";

vi.mock("../../../../web/games/sudoku/board/shapes.tsx", () => ({}));

const { position, hint } = sudoku.operations;
const VARIANTS = ["diagonal", "jigsaw", "killer"];
const KINDS = [{ size: 4 }, { size: 6 }, ...VARIANTS.flatMap((variant) => [{ variant, size: 6 }, { variant }])];

/** Each step of a game played by hints with no notes, with the situation that the page draws it on. */
function* stepsOf(puzzle) {
  const { view } = ask(position, puzzle);
  const indexOf = (name) => view.size * (name[1] - 1) + (name[3] - 1);
  for (let [grid, notes] = [view.givens, {}]; grid.includes("0"); ) {
    const known = knownFrom(notes, { ...view, grid }).map(({ cell, digit }) => ({ cell, digit }));
    const { steps, move } = ask(hint, { ...puzzle, moves: [grid], known });
    for (const step of steps) {
      yield { ...step, indexOf, situation: { ...view, grid, known: knownFrom(notes, { ...view, grid }) } };
      notes = without(notes, step.eliminations, step.technique);
    }
    grid = grid.slice(0, indexOf(move)) + move[5] + grid.slice(indexOf(move) + 1);
  }
}

test.each(KINDS)("on %j a step says where to look, strikes what it removes, and leaves a single no rival", (kind) => {
  for (const { technique, args, eliminations, situation, indexOf, text } of stepsOf({
    seed: "drawn",
    level: "hard",
    ...kind,
  })) {
    const shape = shapeOf(situation);
    const { houses, cages = [] } = whereToLook(args, shape);
    expect([...houses.flatMap((house) => shape.houses[house]), ...cages.flat()].length, text).toBeGreaterThan(0);
    if (eliminations.length > 0) {
      const struck = overlayOfRemoval(args, situation).emphases.filter(({ style }) => style === "struck");
      expect(struck, text).toMatchObject(eliminations.map(({ cell, digit }) => ({ cell: indexOf(cell), digit })));
      continue;
    }
    const { answer, blockers = [] } = overlayOfPlacement({ code: technique, args }, situation);
    expect(answer).toEqual({ cell: indexOf(args.cell), digit: args.digit });
    const grounds = groundsOf(technique, args, situation);
    if (technique === "hidden_single") {
      const shut = [...blockers.flatMap(({ blocks }) => blocks), ...grounds.map(({ cell }) => indexOf(cell))];
      const open = shape.houses[houses[0]].filter((cell) => situation.grid[cell] === "0" && !shut.includes(cell));
      expect(open, text).toEqual([answer.cell]);
    } else if (technique === "naked_single") {
      const shut = [...blockers.map(({ cell }) => Number(situation.grid[cell])), ...grounds.map(({ digit }) => digit)];
      expect(
        shape.digits.filter((digit) => !shut.includes(digit)),
        text,
      ).toEqual([answer.digit]);
    }
  }
});

const shapesIn = (text) =>
  [...text].map((letter) => letter.charCodeAt(0) - 0xe000).filter((digit) => digit > 0 && digit < 10);

test.each(Object.entries({ en, zh }))(
  "in %s, colour mode makes shapes of a step's digits, and of no other number",
  (_, locale) => {
    const classic = Object.values(BY_TECHNIQUE).flatMap((givens) => ask(hint, { givens, moves: [] }).steps);
    const small = [{ size: 4 }, { size: 6, variant: "jigsaw" }].flatMap((kind) => [
      ...stepsOf({ seed: "a", level: "hard", ...kind }),
    ]);
    for (const { technique, args } of [...classic, ...small]) {
      // A child's last cell and naked single list the other digits, which the args do not hold.
      const listsAll = args.size && /last_cell|naked_single/.test(technique);
      const marked = JSON.parse(JSON.stringify(args), (key, value) =>
        key === "digit"
          ? String.fromCharCode(0xe000 + value)
          : key === "digits"
            ? value.map((digit) => String.fromCharCode(0xe000 + digit))
            : value,
      );
      const found = shapesIn(withShapes(locale.templates[technique](args), locale.places));
      if (listsAll) expect(new Set(found).size).toBe(args.size);
      else expect(found, technique).toEqual(shapesIn(locale.templates[technique](marked)));
    }
  },
);
