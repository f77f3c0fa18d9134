import { type Card, SUITS } from "../../../cards/cards.ts";
import { defineOperation, drawingSeed } from "../../../kit/operation.ts";
import { lacksSeed, namePuzzle, type Puzzle, puzzleParameters } from "../../../kit/puzzle.ts";
import { streamsOf } from "../../../kit/random.ts";
import { ok } from "../../../kit/result.ts";
import { bombsIn, type Deal, dealCards } from "../generate.ts";
import { dealDefinition, type OpenDeal, type Options } from "../schemas.ts";

/** The jokers follow the king, in the first suit. */
const codeOf = ([rank, suit = SUITS[0]]: Card): number =>
  16 * SUITS.indexOf(suit) + "A23456789TJQKBR".indexOf(rank) + 1;

function openDealOf({ hands, kitty }: Deal): OpenDeal {
  const codes = { hands: hands.map((hand) => hand.map(codeOf)), kitty: kitty.map(codeOf) };
  return { hands, kitty, bombs: hands.map(bombsIn), codes };
}

const openDeal = defineOperation({
  parameters: puzzleParameters(dealDefinition),
  run(input, given) {
    const puzzle = namePuzzle(dealDefinition, input, given, "/doudizhu/deal");
    if (!puzzle.ok) return puzzle;
    return ok<Puzzle<Pick<Options, "bombs">> & OpenDeal>({
      ...puzzle.value,
      ...openDealOf(dealCards(input.bombs, streamsOf(puzzle.value))),
    });
  },
});

export const deal = drawingSeed(openDeal, (given) => lacksSeed({}, given));
