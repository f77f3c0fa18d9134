import fc from "fast-check";
import { expect, test } from "vitest";
import { tilelink } from "../../../worker/games/tilelink/game.ts";
import { LAYOUTS } from "../../../worker/games/tilelink/rules/layouts.ts";
import { formatMove, parseMove } from "../../../worker/games/tilelink/rules/notation.ts";
import { playPair } from "../../../worker/games/tilelink/rules/play-pair.ts";
import { Random } from "../../../worker/kit/random.ts";
import { ask, attempt, detailOf, seeds, unwrap } from "../../support.ts";
import { cellsOf, GRAVITIES, gridFrom, kindAt, legalPairs, playCarelessly, read, without, written } from "./slow.ts";

const { position, play, solution, text } = tilelink.operations;
const seed = "banana";
const viewOf = (...rows) => ({ board: gridFrom(...rows), shufflesLeft: 0 });

test.each([
  [{}, 20],
  [{ rows: 2, cols: 3 }, 2],
  [{ rows: 16, cols: 30 }, 42],
])("%j has %i kinds by default, and the link leaves them out", (size, kinds) => {
  const { options, link } = ask(position, { seed, ...size });
  expect(options.kinds).toBe(kinds);
  expect(ask(position, { seed, ...options }).link).toBe(link);
  expect(link).not.toContain("kinds");
});

test.each([
  [{ rows: 3, cols: 3 }, "rows", "odd_cells"],
  [{ rows: 22, cols: 22 }, "rows", "too_many_cells"],
  [{ rows: 2, cols: 2, kinds: 3 }, "kinds", "too_many_kinds"],
  [{ layout: "teapot" }, "layout", "unknown_layout"],
  [{ layout: "" }, "layout", "unknown_layout"],
  [{ layout: "constructor" }, "layout", "unknown_layout"],
  [{ layout: "11-1111" }, "layout", "uneven_layout"],
  [{ layout: "11-11-" }, "layout", "uneven_layout"],
  [{ layout: "1111" }, "layout", "layout_size"],
  [{ layout: Array(22).fill("1".repeat(22)).join("-") }, "layout", "layout_size"],
  [{ layout: "00-00" }, "layout", "layout_tiles"],
  [{ layout: "111-110" }, "layout", "layout_tiles"],
  [{ layout: "110-011", kinds: 3 }, "kinds", "layout_kinds"],
  [{ layout: "heart", gravity: "down" }, "layout", "layout_with_gravity"],
  [{ layout: "heart", cols: 8 }, "layout", "cannot_go_together"],
])("%j is refused for its %s", (options, parameter, cause) => {
  expect(attempt(position, { seed, ...options })).toMatchObject({ code: "bad_parameter", parameter, args: { cause } });
});

test("a layout replaces rows and cols, counts its tiles for kinds, and comes last in the link", () => {
  const { options, link } = ask(position, { seed, layout: "Heart", shuffles: 1 });
  expect(options).toEqual({ kinds: 10, gravity: "none", shuffles: 1, layout: "heart" });
  expect(link).toBe("/tilelink?seed=banana&edition=1&shuffles=1&layout=heart");
  expect(ask(position, { seed, ...options }).link).toBe(link);
});

test.each(Object.keys(LAYOUTS))("the layout %s fits a phone, and is no rectangle", (layout) => {
  const { board, tilesLeft } = ask(position, { seed, layout }).view;
  expect(board.length).toBeLessThanOrEqual(10);
  expect(board[0].length).toBeLessThanOrEqual(8);
  expect(tilesLeft).toBeGreaterThanOrEqual(30);
  expect(board.flat()).toContain(0);
});

test.each([
  ["r0c1-r1c1", "off_board", { cell: "r0c1" }],
  ["r1c1-r1c33", "off_board", { cell: "r1c33" }],
  ["r1c1-r5c1-r1c1", "off_board", { cell: "r5c1" }],
  ["r1c2-r1c2", "same_tile", { cell: "r1c2" }],
  ["r1c1-r1c2", "empty_cell", { cell: "r1c2" }],
  ["r1c1-r3c3-r1c3", "tiles_differ", { from: "r1c1", to: "r1c3" }],
  ["r1c1-r3c3", "no_path", { from: "r1c1", to: "r3c3" }],
  ["r1c1-r0c2-r1c4", "path_not_straight", { from: "r1c1", to: "r0c2" }],
  ["r1c1-r0c1-r0c1-r0c4-r1c4", "path_not_straight", { from: "r0c1", to: "r0c1" }],
  ["r1c1-r0c1-r0c5-r0c4-r1c4", "path_not_straight", { from: "r0c5", to: "r0c4" }],
  ["r1c1-r1c2-r0c2-r0c4-r1c4", "too_many_turns", { turns: 3 }],
  ["r1c1-r1c2-r1c4", "path_blocked", { cell: "r1c3" }],
  ["r1c1-r3c1-r3c3", "path_blocked", { cell: "r2c1" }],
  ["r1c4-r2c4-r2c2-r3c2", "path_blocked", { cell: "r2c4" }],
])("%s is refused with %s", (move, code, args) => {
  expect(playPair(viewOf("1.21", "2222", "2112"), "none", read(move))).toMatchObject({ code, args });
});

test("a path that is sent is kept as its ends and corners, even where a shorter one exists", () => {
  const moves = ["R1C1 - r0c1-r0c2-r0c3-r1c3", "r2c1-r3c1-r3c2-r2c2", "ｒ2ｃ4-r2c03"];
  const input = { seed, rows: 2, cols: 4, kinds: 1 };
  expect(ask(play, { ...input, moves }).moves).toEqual(["r1c1-r0c1-r0c3-r1c3", moves[1], "r2c4-r2c3"]);
  expect(ask(play, { ...input, moves: moves.slice(0, 2) }).view.path).toEqual(read(moves[1]));
});

test.each(GRAVITIES)(
  "under gravity %s, the server and a page with only the view agree with the slow rules",
  (gravity) => {
    for (const seed of seeds(gravity, 3)) {
      const input = { seed, rows: 6, cols: 7, kinds: 12, gravity, shuffles: 0 };
      let { view } = ask(position, input);
      const { moves } = playCarelessly(view.board, gravity, Random.from(seed));
      for (const [i, move] of moves.entries()) {
        const taken = unwrap(playPair(view, gravity, read(move)));
        const answer = ask(play, { ...input, moves: moves.slice(0, i + 1) });
        const board = without(view.board, read(move), gravity);
        const tilesLeft = cellsOf(board).length;
        const stuck = tilesLeft > 0 && legalPairs(board).length === 0;
        expect(answer).toMatchObject({
          view: { board, tilesLeft, stuck },
          status: stuck ? "lost" : tilesLeft ? "playing" : "won",
        });
        expect(taken.view).toEqual(answer.view);

        const slid = without(view.board, [...read(move), ...taken.slides.map(({ from }) => from)], "none");
        for (const { from, to } of taken.slides) slid[to[0] - 1][to[1] - 1] = kindAt(view.board, from);
        expect(slid).toEqual(board);
        view = answer.view;
      }
    }
  },
);

test("shuffles are counted, clear the path, and run out", () => {
  const moves = [ask(solution, { seed }).moves[0], "Shuffle"];
  expect(ask(play, { seed, shuffles: 1, moves }).view).toMatchObject({ shufflesLeft: 0, path: null, tilesLeft: 78 });
  expect(attempt(play, { seed, shuffles: 0, moves })).toMatchObject({ code: "no_shuffles_left", moveIndex: 1 });
});

test.each(["", "r1c1", "r1c1-", "r1c1-→r1c2", "r-1c1-r1c2", "r1c1,r1c2", "shuffle-r1c1"])("%j is no move", (move) => {
  expect(parseMove(move)).toMatchObject({ code: "bad_move", args: { cause: "unreadable_move" } });
});

test("any text is played or refused with a sentence, and a played move's canonical form does the same", () => {
  const points = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 2, maxLength: 5 }).map(written);
  const texts = fc.oneof(
    { arbitrary: points, weight: 5 },
    fc.string({ unit: "binary" }),
    fc.stringMatching(/^[rc\d-]*$/),
  );
  const input = { seed, rows: 2, cols: 4, kinds: 1 };
  const property = fc.property(texts, (move) => {
    const result = attempt(play, { ...input, moves: [move] });
    if (!result.ok) return void expect([result.moveIndex, detailOf(result, tilelink).at(-1)]).toEqual([0, "."]);
    const { moves } = result.value;
    expect(formatMove(unwrap(parseMove(moves[0])))).toBe(moves[0]);
    expect(ask(play, { ...input, moves })).toEqual(result.value);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("the text labels rows and columns as moves name them", () => {
  const drawn = ask(text, { seed, rows: 2, cols: 3, kinds: 1, shuffles: 1, moves: ["r1c1-r1c3"] });
  expect(drawn).toBe(
    ["    c1 c2 c3", "r1   .  1  .", "r2   1  1  1", "", "4 tiles and 1 shuffle left.", ""].join("\n"),
  );
});
