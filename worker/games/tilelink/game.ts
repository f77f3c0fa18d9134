import { localize } from "../../kit/message.ts";
import { publish } from "../../kit/publish.ts";
import { ok } from "../../kit/result.ts";
import { solutionSchema } from "../../kit/schemas.ts";
import { hintFor } from "./hints/hint.ts";
import { en } from "./messages/en.ts";
import { title } from "./messages/index.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { movesOf, referee } from "./referee.ts";
import { MOVE_CODES } from "./rules/judge.ts";
import { optionFields, resolveOptions, tilelinkHintSchema, viewSchema } from "./schemas.ts";

const messages = { en, zh };

export const tilelink = publish({
  id: "tilelink",
  title,
  messages,
  editions: [1],
  options: optionFields,
  resolveOptions,
  excludes: { layout: ["rows", "cols"] },
  rules: referee,
  viewSchema,
  codes: { move: MOVE_CODES },
  exampleMoves: ["r8c4-r8c3", "r5c1-r6c1"],
  picture,
  hint: {
    schema: tilelinkHintSchema,
    find(state, { lang }) {
      const hint = hintFor(state);
      return ok({ ...hint, reason: localize(hint.reason, messages[lang].templates) });
    },
  },
  solution: { schema: solutionSchema, find: (state) => ok({ moves: movesOf(state.deal) }) },
});
