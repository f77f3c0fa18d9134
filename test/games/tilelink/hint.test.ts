import { expect, test } from "vitest";
import { tilelink } from "../../../worker/games/tilelink/game.ts";
import { DeadSets } from "../../../worker/games/tilelink/hints/dead-sets.ts";
import { hintFor } from "../../../worker/games/tilelink/hints/hint.ts";
import { search } from "../../../worker/games/tilelink/hints/search.ts";
import { referee } from "../../../worker/games/tilelink/referee.ts";
import { boardOf, pointOf, tilesOf } from "../../../worker/games/tilelink/rules/board.ts";
import { Random } from "../../../worker/kit/random.ts";
import { replay } from "../../../worker/kit/replay.ts";
import { ask, seeds, unwrap } from "../../support.ts";
import { clearable, GRAVITIES, gridFrom, isLegal, legalPairs, playCarelessly, read, without } from "./slow.ts";

const { position, hint } = tilelink.operations;

/** A puzzle, played at random down to so many tiles. */
function wander(seed, options, tilesLeft) {
  const puzzle = ask(position, { seed, ...options });
  const { moves, grid } = playCarelessly(puzzle.view.board, puzzle.options.gravity, Random.from(seed), tilesLeft);
  return { moves, grid, state: unwrap(replay(referee, puzzle, moves)).state };
}

function followHints(state) {
  while (referee.status(state) === "playing") {
    const { move, outlook } = hintFor(state);
    expect(outlook).toBe("winnable");
    state = unwrap(referee.apply(state, read(move)));
  }
  expect(referee.status(state)).toBe("won");
}

test.each(GRAVITIES)("under gravity %s, the outlook at 18 tiles is what trying everything gives", (gravity) => {
  const reasons = new Set();
  for (const seed of seeds(gravity, 50)) {
    const options = { rows: 5, cols: 6, kinds: 8, gravity };
    const { moves, grid } = wander(seed, options, 18);
    const { move, outlook, reason } = ask(hint, { seed, ...options, moves });
    reasons.add(reason.code);
    expect(outlook).toBe(clearable(grid, gravity) ? "winnable" : "dead_end");
    if (outlook === "dead_end") {
      expect([move, reason.code]).toEqual(["shuffle", legalPairs(grid).length > 0 ? "needs_shuffle" : "stuck"]);
    } else {
      expect(isLegal(grid, read(move)) && clearable(without(grid, read(move), gravity), gravity)).toBe(true);
    }
  }
  expect([...reasons]).toContain("clears_board");
  if (["down", "inward"].includes(gravity)) expect([...reasons]).toContain("needs_shuffle");
});

test("where tiles slide two ways, a set of tiles that fails in one order is tried in the others", () => {
  const outlooks = seeds("orders", 400).map((seed) => {
    const { state, grid } = wander(seed, { rows: 4, cols: 8, kinds: 16, gravity: "inward" }, 18);
    const { outlook } = hintFor(state);
    if (outlook !== "winnable") expect(clearable(grid, "inward"), seed).toBe(false);
    return outlook;
  });
  expect(outlooks).toContain("dead_end");
});

test("an endgame is decided even where that takes more steps than a larger board gets", () => {
  const board = boardOf(gridFrom("3333333..12", "3333333..21"), "down");
  const order = tilesOf(board);
  expect(search(board, order, 100_000).outlook).toBe("unknown");
  const deal = { board, plan: order.filter((tile) => tile % 2 === 1).map((tile) => [tile, tile + 1]) };
  const { move, outlook, reason } = hintFor({ deal, board, shufflesLeft: 0 });
  expect([outlook, reason.code]).toEqual(["dead_end", "cannot_be_cleared"]);
  expect(isLegal(gridFrom("3333333..12", "3333333..21"), read(move))).toBe(true);
});

test.each(GRAVITIES)("under gravity %s, hints clear fresh and shuffled boards", (gravity) => {
  for (const size of [{ kinds: 40 }, { rows: 16, cols: 30 }]) {
    const puzzle = ask(position, { seed: "follow", gravity, ...size });
    for (const moves of [[], ["shuffle"]]) followHints(unwrap(replay(referee, puzzle, moves)).state);
  }
});

test("off the plan, a hint is legal, and one that says winnable is kept to the end", () => {
  const outlooks = seeds("kept", 60).map((seed, i) => {
    const { state, grid } = wander(
      seed,
      { rows: 10, cols: 12, kinds: 36, gravity: GRAVITIES[i % GRAVITIES.length] },
      100,
    );
    const { move, outlook } = hintFor(state);
    if (outlook === "winnable") followHints(state);
    if (outlook === "unknown") expect(isLegal(grid, read(move))).toBe(true);
    return outlook;
  });
  expect(outlooks).toEqual(expect.arrayContaining(["winnable", "unknown"]));
});

test.each(["down", "inward"])("under %s, the fewest steps that win are enough all along the line", (gravity) => {
  let wentBack = 0;
  for (const seed of seeds("steps", 40)) {
    let { state } = wander(seed, { rows: 8, cols: 6, kinds: 14, gravity }, 40);
    const find = (steps) => search(state.board, tilesOf(state.board), steps);
    let [tooFew, enough] = [0, 1 << 16];
    if (find(enough).outlook !== "winnable") continue;
    while (enough - tooFew > 1) {
      const middle = (tooFew + enough) >> 1;
      if (find(middle).outlook === "winnable") enough = middle;
      else tooFew = middle;
    }
    if (enough > 3000) wentBack++;
    while (state.board.tilesLeft > 0) {
      const { outlook, pair } = find(enough);
      expect(outlook).toBe("winnable");
      state = unwrap(
        referee.apply(
          state,
          pair.map((tile) => pointOf(state.board.cellOf[tile])),
        ),
      );
    }
  }
  expect(wentBack).toBeGreaterThan(0);
});

test.each(["none", "down"])("default boards under gravity %s are decided nine times in ten", (gravity) => {
  const outlooks = seeds("decided", 100).map((seed) => hintFor(wander(seed, { gravity }, 64).state).outlook);
  expect(outlooks.filter((outlook) => outlook === "unknown").length).toBeLessThanOrEqual(10);
});

test("the table of dead ends holds what a set of names holds", () => {
  const random = Random.from("table");
  const tiles = Array.from({ length: 70 }, (_, i) => 3 * i + 1);
  const moving = tiles.filter((_, i) => i % 7 === 6);
  const [table, names, taken] = [new DeadSets(tiles), new Set(), new Set()];
  const nameOf = (some) => String([...some].sort());
  const answers = new Set();
  for (let i = 0; i < 3000; i++) {
    const tile = random.pick(moving);
    table.toggle(tile);
    if (!taken.delete(tile)) taken.add(tile);
    if (random.below(3) === 0) {
      table.add();
      names.add(nameOf(taken));
    }
    const [a, b] = random.shuffle(moving.filter((other) => !taken.has(other)));
    if (b === undefined) continue;
    answers.add(table.hasWithout(a, b));
    expect(table.hasWithout(a, b)).toBe(names.has(nameOf([...taken, a, b])));
  }
  expect(answers.size).toBe(2);
});
