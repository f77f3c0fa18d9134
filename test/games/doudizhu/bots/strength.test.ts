// Positions from seeded games, in each of which one part of the search earns its keep. In 400 samples of the hidden
// cards, played to the end by the policy network, the right move wins at least 30 in 100 more than the tempting one.

import { expect, test } from "vitest";
import { doudizhu } from "../../../../worker/games/doudizhu/game.ts";
import { ask } from "../../../support.ts";

/** A dash is a pass. */
function hintAfter(seed, plays) {
  const moves = plays.replaceAll("-", "pass").split(" ");
  const request = { seed, bombs: 0, landlord: 0, seat: moves.length % 3, moves };
  return ask(doudizhu.operations.hint, request).move;
}

test.each([
  ["guard 23", "pass", "R", "44556677 - - 3 6 A - - 55 - - QQ - - KK - - 6789T 9TJQK - - T K 2 - - T J A 2"],
  ["guard 26", "T", "88", "6 T J - Q - - 5 T Q 2 - - 44999 - - B - - 77AAA - KKKK - -"],
  ["guard 34", "2", "pass", "88 99 QQ AA - - 34567 89TJQ - - 5 A - - 5 Q K"],
  ["guard 45", "2", "pass", "34999TTT 7777 - - 5 9 K A - 2 - B - - T A 2 - - 3 K - - K - - 55 88 JJ - - 6 - J K"],
  ["guard 51", "A", "pass", "88 99 JJ KK - - TT - - 34567 - 56789 - - Q 2 - B - - K 2 - R - - 6 J K"],
  ["guard 55", "6", "2", "3666 - 5777 4999 - - 5JJJ - - 8 9 J K 2 - - 3"],
])("%s: the playouts find %s, where the policy network's first choice is %s", (seed, right, _, plays) => {
  expect(hintAfter(seed, plays)).toBe(right);
});

test.each([
  ["guard 74", "Q", "pass", "3355566677 999TTTJJKK - - 4 Q K 2 - B - R - - 34567 - - 789TJQK - - AA 22 - - J"],
  ["guard 117", "4444", "pass", "3 7 8 T Q 2 - - 3 8 K - - 33 55 66 99 - 22 - - TJQKA - BR - - 6789TJQKA"],
  ["guard 229", "pass", "R", "55667788 - - 3339 TTTJ - - 44 QQ KK 22 - - 345678 - - 99 - JJ - AA - - 2"],
  ["guard 256", "9", "2", "33 66 TT - - KK AA - 22 - - 3 7 9 Q K 2 - B - R - - 6789TJ - - 4"],
  ["guard 276", "BR", "pass", "3 7 K A 2 - - 3444555J - - 88 - 99 KK - - AA -"],
])("%s: against a last card it plays %s, since the safer %s throws the game away", (seed, right, _, plays) => {
  expect(hintAfter(seed, plays)).toBe(right);
});
