import { publish } from "../../kit/publish.ts";
import { title } from "./messages/index.ts";
import { advise, deal, game, hint, play, png, position, svg, text } from "./operations.ts";

export const doudizhu = publish(game, {
  title,
  operations: { position, play, hint, svg, png, text, deal, advise },
  descriptions: {
    bombs: "The three hands, as dealt, hold at least this many fours of a kind. 0 is a fair shuffle.",
    seat: "Whose view this is. It does not alter the deal.",
    landlord: "Skips the bidding: this seat is the landlord, with a bid of 1.",
    bidding:
      "How the landlord is found: by bids of 1, 2 or 3 points, as when this is unset, or by calling and robbing.",
    doubling: "Once the landlord has the kitty, each seat may double what it wins or loses.",
    first: "The seat that speaks first. Unset, it is 0.",
  },
  exampleMoves: ["pass", "bid1", "pass"],
  usualBot: "expert",
  // Warms up the expert with one bid and two plays.
  warmUp: { hint: [{ moves: [] }], play: [{ landlord: 1, moves: [], bot: "expert" }] },
});
