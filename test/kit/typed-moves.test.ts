import { expect, test } from "vitest";
import { app } from "../../package/app.ts";
import { bulls, doudizhu, sudoku, tilelink } from "../../package/index.ts";
import { formatMove, parseMove } from "../../worker/games/doudizhu/rules/notation.ts";
import { readMove } from "../../worker/kit/replay.ts";
import { unwrap } from "../support.ts";

const json = async (path, body) => (await app.request(path, body && { method: "POST", body })).json();

test.each([
  ["3♠ 10♦ 3♥ 3♣", "3C3H3STD"],
  ["♠3 ♥4，♦10", "3S4HTD"],
  ["3♠\ufe0f4♡", "3S4H"],
  ["333+对10", "333TT"],
  ["对3、对4、对5", "334455"],
  ["大王 小王", "BR"],
  ["王炸", "BR"],
  ["火箭", "BR"],
  ["1:要不起", "pass"],
  ["不叫", "pass"],
  ["叫２分", "bid2"],
  ["3分", "bid3"],
])("Dou Dizhu reads %s as %s", (typed, move) => {
  expect(formatMove(unwrap(readMove(typed, parseMove)))).toBe(move);
});

test.each(["♠33♥", "♠", "1,0", "3,s", "3,,3", "对", "大王♠", "4分", "D"])("Dou Dizhu refuses %s", (typed) => {
  expect(readMove(typed, parseMove).code).toBe("bad_move");
});

test("Dou Dizhu says what B and R are", () => {
  expect(() => doudizhu.play({ seed: "fig", moves: ["joker"] })).toThrow("B and R are the jokers");
  for (const seed of "abcdefgh") {
    const hasJoker = doudizhu.position({ seed }).view.hand.some((card) => card.length === 1);
    expect(doudizhu.text({ seed, lang: "zh" }).includes("B 是小王，R 是大王")).toBe(hasJoker);
  }
});

test("digits and points may be parted as people part them", () => {
  expect(bulls.play({ seed: "fig", moves: ["0,1，2、3"] }).moves).toEqual(["0123"]);
  for (const between of [" ", "——", " – ", "−", "→", " -> "]) {
    expect(tilelink.play({ seed: "fig", kinds: 1, moves: [`r1c1${between}R1C2`] }).moves).toEqual(["r1c1-r1c2"]);
  }
});

test("81 cells write the whole Sudoku, and must keep its givens", () => {
  const play = (...moves) => sudoku.play({ seed: "fig", moves });
  const { givens } = play().view;
  const { grid, moves } = sudoku.solution({ seed: "fig" });
  expect(play(grid.replace(/.{9}/g, "$&\n"))).toMatchObject({ status: "won", moves: [grid] });
  expect(play(moves[0], givens.replaceAll("0", "."))).toMatchObject({
    moves: [moves[0], givens],
    view: { grid: givens },
  });
  expect(() => play(givens.replace(/[1-9]/, "0"))).toThrow("is part of the puzzle");
  expect(() => play(grid.slice(1))).toThrow("this one has 80");
});

test("a query may give its moves in parts, and a parameter that is near none gets the whole list", async () => {
  expect((await json("/v1/bulls?seed=fig&moves=0123&moves=&moves=4567,8901")).moves).toEqual(["0123", "4567", "8901"]);
  expect((await json("/v1/sudoku?levle=hard")).detail).toContain('The nearest is "level"');
  const { detail, args } = await json("/v1/sudoku?difficulty=hard");
  expect([detail, args.nearest]).toEqual([expect.stringMatching(/are seed, .*level/), expect.any(String)]);
});

test("solve takes the product's own JSON, and refuses JSON with no puzzle or two", async () => {
  const [position, other] = ["fig", "plum"].map((seed) => sudoku.position({ seed }));
  const solve = (value) => json("/v1/sudoku/solve", JSON.stringify(value));
  const answer = await solve(position);
  expect([answer.givens, await solve(answer)]).toEqual([position.view.givens, answer]);
  expect([(await solve({})).code, (await solve([position, other])).code]).toEqual(["bad_grid", "bad_grid"]);
});
