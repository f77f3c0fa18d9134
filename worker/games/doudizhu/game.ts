import { localize } from "../../kit/message.ts";
import { publish } from "../../kit/publish.ts";
import { forbid, ok } from "../../kit/result.ts";
import { hintSchema } from "../../kit/schemas.ts";
import { easyMove } from "./bots/easy.ts";
import { advise } from "./bots/expert.ts";
import { en } from "./messages/en.ts";
import { message, title } from "./messages/index.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { referee, viewFrom } from "./referee.ts";
import { MOVE_CODES } from "./rules/judge.ts";
import { formatMove } from "./rules/notation.ts";
import { options, type View, viewSchema } from "./schemas.ts";
import { deal, naming } from "./tools.ts";

const messages = { en, zh };

export const doudizhu = publish({
  ...naming,
  title,
  messages,
  options,
  rules: referee,
  viewSchema,
  codes: { move: MOVE_CODES },
  exampleMoves: ["bid1", "pass", "pass"],
  warmUpOptions: [{}, { landlord: 0 }],
  picture,
  hint: {
    schema: hintSchema,
    find(table, { lang }) {
      const { seat, turn } = table;
      if (seat !== turn) return forbid(message("not_your_turn", { seat, turn }));
      const { move, reason } = advise(viewFrom(table, seat));
      return ok({ move: formatMove(move), reason: localize(reason, messages[lang].templates) });
    },
  },
  opponents: {
    bots: { easy: { move: easyMove }, expert: { move: (view: View) => advise(view).move } },
    usual: "expert",
    viewToMove: (table) => (table.turn === table.seat ? null : viewFrom(table, table.turn)),
  },
  tools: { deal },
});
