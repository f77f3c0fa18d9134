import assert from "node:assert/strict";
import { tilelink } from "../../../worker/games/tilelink/game.ts";
import { movesOf, referee } from "../../../worker/games/tilelink/referee.ts";
import { LAYOUTS } from "../../../worker/games/tilelink/rules/layouts.ts";
import { Random, streamsOf } from "../../../worker/kit/random.ts";
import { replay } from "../../../worker/kit/replay.ts";
import { cellsOf, GRAVITIES, isLegal, read, without } from "./slow.ts";

function* everySize() {
  for (let rows = 2; rows <= 30; rows++) {
    for (let cols = 2; cols <= 30 && rows * cols <= 480; cols++) {
      if ((rows * cols) % 2 !== 0) continue;
      const choices = [1, 2, Math.ceil((rows * cols) / 4), (rows * cols) / 2].map((kinds) => Math.min(kinds, 42));
      for (const kinds of new Set(choices)) for (const gravity of GRAVITIES) yield { rows, cols, kinds, gravity };
    }
  }
}

/** Cells picked at random, from two tiles to a full board. */
function scatter(random) {
  const rows = 2 + random.below(29);
  const cols = 2 + random.below(Math.min(30, Math.floor(480 / rows)) - 1);
  const tiles = 2 + 2 * random.below((rows * cols) >> 1);
  const cells = random.shuffle(Array.from({ length: rows * cols }, (_, cell) => Number(cell < tiles)));
  return Array.from({ length: rows }, () => cells.splice(0, cols).join("")).join("-");
}

function* layouts() {
  const random = Random.from("layouts");
  for (const layout of [...Object.keys(LAYOUTS), ...Array.from({ length: 500 }, () => scatter(random))]) {
    const most = Math.min(42, (LAYOUTS[layout] ?? layout).replace(/[^1]/g, "").length / 2);
    yield* [{ layout }, { layout, kinds: 1 }, { layout, kinds: most }];
  }
}

/** Every size under every gravity, with one kind, two, the default and the most; then named and random layouts. */
export const optionSets = [...everySize(), ...layouts()];

function value(result) {
  assert.ok(result.ok, result.code);
  return result.value;
}

function assertClears(grid, moves, gravity) {
  for (const move of moves) {
    assert.ok(isLegal(grid, read(move)), `${move} is not legal`);
    grid = without(grid, read(move), gravity);
  }
  assert.deepEqual(cellsOf(grid), []);
}

/** Throws unless the board is balanced and can be cleared, and a shuffle somewhere in the game keeps its promises. */
export function checkGuarantees(seed, options) {
  const puzzle = value(tilelink.operations.position.call({ seed, ...options }));
  const { rows, cols, kinds, gravity, layout } = puzzle.options;
  const { board } = puzzle.view;
  assert.deepEqual(
    board.map((line) => line.map(Math.sign).join("")),
    layout ? (LAYOUTS[layout] ?? layout).split("-") : Array(rows).fill("1".repeat(cols)),
  );
  const counts = Array(kinds).fill(0);
  for (const kind of board.flat().filter(Boolean)) counts[kind - 1]++;
  assert.ok(counts.length === kinds && counts.every((count) => count > 0 && count % 2 === 0), `Counts ${counts}`);
  assert.ok(Math.max(...counts) - Math.min(...counts) <= 2, `Counts ${counts}`);
  const { moves } = value(tilelink.operations.solution.call({ seed, ...options }));
  assertClears(board, moves, gravity);

  const played = moves.slice(0, streamsOf(puzzle)("test").below(moves.length));
  const { state } = value(replay(referee, { ...puzzle, options: { ...puzzle.options, shuffles: 1 } }, played));
  const shuffled = value(referee.apply(state, "shuffle"));
  const [before, after] = [referee.view(state).board, referee.view(shuffled).board];
  assert.deepEqual(cellsOf(after), cellsOf(before));
  assert.deepEqual(after.flat().sort(), before.flat().sort());
  assert.equal(String(after) !== String(before), new Set(before.flat().filter(Boolean)).size > 1);
  assertClears(after, movesOf(shuffled.deal), gravity);
}
