import { expect, test } from "vitest";
import { bulls } from "../../../worker/games/bulls/game.ts";
import { ask } from "../../support.ts";

const { solution, svg, text } = bulls.operations;
const seed = "banana";
const [secret] = ask(solution, { seed }).moves;
const labelsOf = (picture) => Array.from(picture.matchAll(/>([^<]*)<\/text>/g), ([, label]) => label).join("");

test("the text lists the guesses under the covered secret", () => {
  expect(ask(text, { seed, moves: ["0123"] })).toBe("    ? ? ? ?\n 1. 0 1 2 3  1A1B\n7 guesses left.\n");
});

test("the picture shows the secret only when the game is over", () => {
  expect(labelsOf(ask(svg, { seed, moves: ["0123"] }))).toMatch(/^\?{4}.*01231A1B/);
  expect(labelsOf(ask(svg, { seed, guesses: 1, moves: ["0123"] }))).toContain(secret);
});
