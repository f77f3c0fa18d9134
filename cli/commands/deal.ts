// The commands that deal cards or tiles, and play nothing.

import { type Answer, doudizhu, tilelink } from "../../package/index.ts";
import { dealOptions } from "../../worker/games/doudizhu/schemas.ts";
import { games } from "../../worker/games/index.ts";
import { optionFields } from "../../worker/games/tilelink/schemas.ts";
import { puzzleParameters } from "../../worker/kit/puzzle.ts";
import { defineCommand } from "../command.ts";
import { t } from "../messages/index.ts";
import { paint } from "../output.ts";
import { countFlag, jsonFlag, printSeries } from "../series.ts";

const isRed = (card: string): boolean => /^R$|[DH]$/.test(card);
const show = (cards: readonly string[]): string =>
  cards.map((card) => (isRed(card) ? paint("red", card) : card)).join(" ");

function textOf({ hands, kitty, bombs }: Answer<"doudizhu", "deal">): string {
  const seats = hands.map((hand, seat) => {
    const fours = bombs[seat].map((rank) => rank.repeat(4)).join(" ");
    return `${t.seat(seat)}  ${show(hand)}${fours && `  (${paint("bold", fours)})`}`;
  });
  return [...seats, `${t.kitty}  ${show(kitty)}`].join("\n");
}

export const deal = defineCommand({
  name: "deal",
  summary: "Deal Dou Dizhu hands, with all cards open",
  details: "A card is a rank and a suit, T is ten, and B and R are the jokers. A hand's bombs follow it in brackets.",
  flags: { ...puzzleParameters({ ...games.doudizhu, options: dealOptions }), count: countFlag, json: jsonFlag },
  run: ({ count, json, ...puzzle }) =>
    printSeries({ seed: puzzle.seed, count }, json ? "" : "\n", (seed) => {
      const dealt = doudizhu.deal({ ...puzzle, seed });
      return json ? JSON.stringify(dealt) : textOf(dealt);
    }),
});

export const dealTiles = defineCommand({
  name: "tilelink",
  summary: "Make Lianliankan boards that can be cleared",
  flags: { ...puzzleParameters({ ...games.tilelink, options: optionFields }), count: countFlag, json: jsonFlag },
  // The puzzle takes the flags as they were given, because the default size would clash with a layout.
  run: ({ seed, count, json }, _, { count: _count, json: _json, ...puzzle }) =>
    printSeries({ seed, count }, json ? "" : "\n", (seed) =>
      json ? JSON.stringify(tilelink.position({ ...puzzle, seed })) : tilelink.text({ ...puzzle, seed }).trimEnd(),
    ),
});
