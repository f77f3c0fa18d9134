import { expect, test } from "vitest";
import { DECK, spell, tally } from "../../../../worker/cards/cards.ts";
import { decide } from "../../../../worker/games/doudizhu/bots/expert.ts";
import { opening } from "../../../../worker/games/doudizhu/bots/game-state.ts";
import { Hand } from "../../../../worker/games/doudizhu/bots/hand.ts";
import { landlordWins } from "../../../../worker/games/doudizhu/bots/playout.ts";
import { splitOf } from "../../../../worker/games/doudizhu/bots/split.ts";
import { formatMove } from "../../../../worker/games/doudizhu/rules/notation.ts";
import { Random } from "../../../../worker/kit/random.ts";
import { endgame, play, viewToMove } from "../tables.ts";

const stateOf = (hands) =>
  opening(
    hands.map((ranks) => splitOf(Hand.of(tally(ranks)))),
    0,
  );

function smallHands(random, ...sizes) {
  const cards = random.shuffle(DECK.slice(32));
  return sizes.map((size) => spell(tally(cards.splice(0, size))));
}

/** Minimax, through the referee. */
function landlordCanWin(table) {
  if (table.scores) return table.scores[0] > 0;
  const wins = (move) => landlordCanWin(play(table, move));
  const moves = viewToMove(table).legal.toReversed();
  return table.turn === 0 ? moves.some(wins) : moves.every(wins);
}

test("the endgame search agrees with minimax through the referee", () => {
  const random = Random.from("endgames");
  const endgames = Array.from({ length: 80 }, () => smallHands(random, 4, 3, 2));
  const results = endgames.map((hands) => landlordWins(stateOf(hands), { steps: 1e6 }));
  expect(results).toEqual(endgames.map((hands) => landlordCanWin(endgame(...hands))));
  expect(new Set(results)).toEqual(new Set([true, false]));
});

test("a search that runs out of steps says so", () => {
  expect(landlordWins(stateOf(["3579JK", "468TQ", "468TA"]), { steps: 20 })).toBeNull();
});

test("after a sure win is announced, the opponents can only pass until the hand is empty", () => {
  const random = Random.from("sure");
  const tables = Array.from({ length: 400 }, () => endgame(...smallHands(random, 8, 4, 3)));
  const sure = tables.filter((table) => decide(viewToMove(table)).reason.code === "sure_win");
  expect(sure.length).toBeGreaterThan(30);
  for (let table of sure) {
    table = play(table, formatMove(decide(viewToMove(table)).move));
    while (!table.scores) {
      expect([viewToMove(table).legal, viewToMove(play(table, "pass")).legal]).toEqual([["pass"], ["pass"]]);
      table = play(table, "pass", "pass");
      table = play(table, formatMove(decide(viewToMove(table)).move));
    }
  }
});
