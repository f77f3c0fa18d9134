import { publish } from "../../kit/publish.ts";
import { title } from "./messages/index.ts";
import { deal, game, hint, play, png, position, svg, text } from "./operations.ts";

export const doudizhu = publish(game, {
  title,
  operations: { position, play, hint, svg, png, text, deal },
  descriptions: {
    bombs: "The three hands, as dealt, hold at least this many fours of a kind. 0 is a fair shuffle.",
    seat: "Whose view this is. It does not alter the deal.",
    landlord: "Skips the bidding: this seat is the landlord, with a bid of 1.",
  },
  exampleMoves: ["bid1", "pass", "pass"],
  usualBot: "expert",
  // One bid, and two plays.
  warmUp: { hint: [{ moves: [] }], play: [{ landlord: 1, moves: [], bot: "expert" }] },
});
