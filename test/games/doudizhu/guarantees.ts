import assert from "node:assert/strict";
import { doudizhu } from "../../../worker/games/doudizhu/game.ts";

const { deal, position } = doudizhu.operations;
const RANKS = [..."3456789TJQKA2"];
const DECK = [...RANKS.flatMap((rank) => [..."DCHS"].map((suit) => rank + suit)), "B", "R"];

export const optionSets = Array.from({ length: 13 }, (_, bombs) => ({ bombs }));

/** Throws unless the deal is a whole deck in order with enough bombs, and the game plays those very cards. */
export function checkGuarantees(seed, options) {
  const about = `${seed} ${JSON.stringify(options)}`;
  const { hands, kitty, bombs } = deal.call({ seed, ...options }).value;
  const piles = [...hands, kitty];
  assert.deepEqual(
    piles.map((pile) => pile.length),
    [17, 17, 17, 3],
    about,
  );
  assert.deepEqual(piles.flat().sort(), DECK.toSorted(), about);
  for (const pile of piles)
    assert.deepEqual(
      pile,
      DECK.filter((card) => pile.includes(card)),
      about,
    );
  const fours = hands.map((hand) => RANKS.filter((rank) => hand.filter((card) => card[0] === rank).length === 4));
  assert.deepEqual(bombs, fours, about);
  assert.ok(fours.flat().length >= options.bombs, about);
  assert.deepEqual(position.call({ seed, ...options, moves: ["pass", "pass", "pass"] }).value.view.hands, hands, about);
}
