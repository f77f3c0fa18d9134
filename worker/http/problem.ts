import type { GameMessages } from "../kit/game.ts";
import type { Language, Translations } from "../kit/language.ts";
import { type Args, format, type Message, type Templates } from "../kit/message.ts";
import { en as kitEn } from "../kit/messages/en.ts";
import { zh as kitZh } from "../kit/messages/zh.ts";
import type { Refusal, RefusalKind } from "../kit/result.ts";
import { en } from "./messages/en.ts";
import { zh } from "./messages/zh.ts";

export const TITLES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
} as const;

export type ProblemStatus = keyof typeof TITLES;

export const STATUSES = { malformed: 400, oversized: 413, forbidden: 422 } as const satisfies Record<
  RefusalKind,
  ProblemStatus
>;

/** Codes that any operation may answer with. */
export type CommonCode =
  | "bad_parameter"
  | "unknown_parameter"
  | "bad_body"
  | "not_found"
  | "method_not_allowed"
  | "too_large"
  | "bad_move"
  | "game_over"
  | "rate_limited"
  | "bad_request"
  | "internal_error";

export type CommonTemplates = typeof kitEn.templates & typeof en.templates;

/** An error as RFC 9457 has it. */
export interface Problem<Code extends string = string> {
  title: string;
  status: number;
  /** A sentence that says what to change. */
  detail: string;
  code: Code;
  /** The values that the message uses. */
  args: Args;
  /** The parameter at fault. */
  parameter?: string;
  /** The move at fault, from 0. */
  moveIndex?: number;
}

/** The game that a request was for, whose templates are tried first. */
type Source = { readonly messages: Translations<GameMessages> };

const COMMON: Translations<Templates> = {
  en: { ...kitEn.templates, ...en.templates },
  zh: { ...kitZh.templates, ...zh.templates },
};

export function problem(status: ProblemStatus, message: Message, language: Language, game?: Source): Problem {
  const detail = format(message, game?.messages[language].templates, COMMON[language]);
  return { title: TITLES[status], status, detail, code: message.code, args: message.args };
}

/** The one place where a refusal's text is written. */
export function problemOf(refusal: Refusal, language: Language, game?: Source): Problem {
  const { kind, parameter, moveIndex } = refusal;
  return { ...problem(STATUSES[kind], refusal, language, game), parameter, moveIndex };
}
