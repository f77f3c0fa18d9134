import { publish } from "../../kit/publish.ts";
import { forbid, ok } from "../../kit/result.ts";
import { hintSchema } from "../../kit/schemas.ts";
import { simpleHint, simpleMove } from "./bots/first.ts";
import { deal, naming } from "./dealer.ts";
import { picture } from "./picture.ts";
import { referee, viewFrom } from "./referee.ts";
import { options, viewSchema } from "./schemas.ts";
import { say } from "./sentences.ts";

export const doudizhu = publish({
  ...naming,
  title: "Dou Dizhu",
  summary: "Bid to be the landlord, then race to shed your cards: one against two, with straights, planes and bombs.",
  options,
  rules: referee,
  viewSchema,
  codes: {
    move: [
      "not_your_turn",
      "wrong_phase",
      "bid_too_low",
      "must_lead",
      "not_in_hand",
      "not_a_combination",
      "does_not_beat",
    ],
  },
  exampleMoves: ["bid1", "pass", "pass"],
  drills: [{ bombs: 0, landlord: 0 }, { bombs: 8 }],
  picture,
  hint: {
    schema: hintSchema,
    find(table) {
      const { seat, turn } = table;
      return seat === turn ? ok(simpleHint(viewFrom(table, seat))) : forbid(say("not_your_turn", { seat, turn }));
    },
  },
  opponents: {
    bots: { easy: { move: simpleMove }, expert: { move: simpleMove } },
    viewToMove: (table) => (table.turn === table.seat ? null : viewFrom(table, table.turn)),
  },
  tools: { deal },
});
