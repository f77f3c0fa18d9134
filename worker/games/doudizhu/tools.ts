import { type Card, SUITS } from "../../cards/cards.ts";
import { defineOperation, drawingSeed } from "../../kit/operation.ts";
import { lacksSeed, namePuzzle, puzzleParameters, puzzleSchema } from "../../kit/puzzle.ts";
import { streamsOf } from "../../kit/random.ts";
import { ok } from "../../kit/result.ts";
import { bombsIn, type Deal, dealCards } from "./generate.ts";
import { dealFields, dealOptions, type OpenDeal } from "./schemas.ts";

/** The game shares this id and these editions, and so draws the same cards. */
export const naming = { id: "doudizhu", editions: [1], options: dealOptions };

/** The jokers follow the king, in the first suit. */
const codeOf = ([rank, suit = SUITS[0]]: Card): number =>
  16 * SUITS.indexOf(suit) + "A23456789TJQKBR".indexOf(rank) + 1;

function layOpen({ hands, kitty }: Deal): OpenDeal {
  const codes = { hands: hands.map((hand) => hand.map(codeOf)), kitty: kitty.map(codeOf) };
  return { hands, kitty, bombs: hands.map(bombsIn), codes };
}

const openDeal = defineOperation({
  summary: "Get a Dou Dizhu deal with all cards open",
  description: "The cards of the game with the same seed and `bombs`. Without a seed, the server draws one.",
  parameters: puzzleParameters(naming),
  answer: puzzleSchema(naming).extend(dealFields),
  example: { seed: "banana" },
  run(input, given) {
    const puzzle = namePuzzle(naming, input, given, "/doudizhu/deal");
    if (!puzzle.ok) return puzzle;
    return ok({ ...puzzle.value, game: naming.id, ...layOpen(dealCards(input.bombs, streamsOf(puzzle.value))) });
  },
});

export const deal = drawingSeed(openDeal, (given) => lacksSeed({}, given));
