import { PLAY_CODES } from "../../cards/judge.ts";
import { localize } from "../../kit/message.ts";
import { publish } from "../../kit/publish.ts";
import { ok } from "../../kit/result.ts";
import { solutionSchema } from "../../kit/schemas.ts";
import { advise, solutionOf } from "./hints.ts";
import { en } from "./messages/en.ts";
import { title } from "./messages/index.ts";
import { zh } from "./messages/zh.ts";
import { picture } from "./picture/picture.ts";
import { referee } from "./referee.ts";
import { endgameHintSchema, options, resolveOptions, viewSchema } from "./schemas.ts";

const messages = { en, zh };

export const endgame = publish({
  id: "endgame",
  title,
  messages,
  editions: [1],
  options,
  resolveOptions,
  excludes: { hands: ["seed", "level"] },
  rules: referee,
  viewSchema,
  codes: { start: ["no_solution", "too_hard"], move: [...PLAY_CODES, "too_hard"] },
  exampleMoves: [],
  picture,
  hint: {
    schema: endgameHintSchema,
    find(state, { lang }) {
      const hint = advise(state);
      return hint.ok ? ok({ ...hint.value, reason: localize(hint.value.reason, messages[lang].templates) }) : hint;
    },
  },
  solution: { schema: solutionSchema, find: solutionOf },
});
