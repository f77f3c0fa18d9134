import { publish } from "../../kit/publish.ts";
import { forbid, ok } from "../../kit/result.ts";
import { hintSchema } from "../../kit/schemas.ts";
import { easyMove } from "./bots/easy.ts";
import { advise } from "./bots/expert.ts";
import { picture } from "./picture/picture.ts";
import { referee, viewFrom } from "./referee.ts";
import { formatMove } from "./rules/notation.ts";
import { options, type View, viewSchema } from "./schemas.ts";
import { say } from "./messages/en.ts";
import { deal, naming } from "./tools.ts";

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
  warmUpRequests: [{}, ...[0, 1, 2, 8, 12].map((bombs) => ({ bombs, landlord: 0 }))],
  picture,
  hint: {
    schema: hintSchema,
    find(table) {
      const { seat, turn } = table;
      if (seat !== turn) return forbid(say("not_your_turn", { seat, turn }));
      const { move, reason } = advise(viewFrom(table, seat));
      return ok({ move: formatMove(move), reason });
    },
  },
  opponents: {
    bots: { easy: { move: easyMove }, expert: { move: (view: View) => advise(view).move } },
    viewToMove: (table) => (table.turn === table.seat ? null : viewFrom(table, table.turn)),
  },
  tools: { deal },
});
