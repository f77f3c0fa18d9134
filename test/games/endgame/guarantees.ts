import assert from "node:assert/strict";
import { DECK } from "../../../worker/cards/cards.ts";
import { endgame } from "../../../worker/games/endgame/game.ts";
import { countOf, endgameAt } from "../../../worker/games/endgame/generate/generate.ts";
import { slowSolver, without } from "./slow.ts";

const { position, play, solution } = endgame.operations;
const SIZES = { easy: [5, 7], medium: [8, 10], hard: [11, 14] };
const WHOLE_DECK = DECK.map(([rank]) => rank).join("");

export const optionSets = Object.keys(SIZES).flatMap((level) => [{ level }, { level, edition: 2 }]);

export const tableOf = (level) => Array.from({ length: countOf(level) }, (_, index) => endgameAt(level, index));

/** Throws unless the slow solver finds exactly one winning first move, and the API's solution wins against its defender. */
export function prove([hand, against], level) {
  const hands = `${hand}-${against}`;
  assert.ok(hand.length >= SIZES[level][0] && hand.length <= SIZES[level][1], hands);
  assert.equal(without(WHOLE_DECK, hand + against).length, 54 - hand.length - against.length, hands);
  const slow = slowSolver();
  const { moves } = solution.call({ hands }).value;
  const keys = slow.movesOf(hand, "pass").filter((move) => slow.winsWith(hand, against, move));
  assert.deepEqual(keys, [moves[0]], hands);
  assert.ok(slow.movesOf(against, keys[0]).length > 1, `Nothing beats the first move of ${hands}`);
  assert.ok(moves.filter((move) => move !== "pass").length >= 3, hands);

  const { status, view } = play.call({ hands }, { moves }).value;
  assert.equal(status, "won", hands);
  let [mover, other, previous] = [hand, against, "pass"];
  for (const { by, move } of view.history) {
    if (by === "defender") assert.equal(move, slow.defend(mover, other, previous), hands);
    [mover, other, previous] = [other, without(mover, move), move];
  }
}

const proven = new Map();

/** Throws unless the seed's endgame is in its level's table. The first seed of a level proves that whole table. */
export function checkGuarantees(seed, { level, edition = 1 }) {
  if (!proven.has(level)) {
    for (const hands of tableOf(level)) prove(hands, level);
    proven.set(level, new Set(tableOf(level).map(String)));
    console.log(`endgame: all ${proven.get(level).size} ${level} endgames are proven.`);
  }
  const { hand, against } = position.call({ seed, level, edition }).value.view;
  assert.ok(proven.get(level).has(`${hand},${against}`), seed);
}
