import { listOf } from "../../kit/message.ts";

/** What is wrong with a request as HTTP, before any game sees it. */
const templates = {
  not_found: ({ path, games }: { path: string; games: string[] }) =>
    `There is no route ${path}. The games are ${listOf(games, "and")}, and /v1/openapi.json lists every route.`,
  method_not_allowed: ({ method, allowed }: { method: string; allowed: string }) =>
    `This route takes ${allowed}, not ${method}.`,
  not_json: () => "The body is not JSON. Send an object, with its names and strings in double quotes.",
  body_cut_short: () => "The body broke off before its end. Send the request again.",
  body_too_large: ({ max }: { max: number }) => `A body has at most ${max} bytes. Send less.`,
  not_utf8: ({ parameter }: { parameter: string }) =>
    `${parameter} is not percent-encoded UTF-8, so it may have been cut short. Write a percent sign itself as %25.`,
  rate_limited: () => "This server has had too many requests from your address. Wait a minute, and try again.",
  internal_error: () => "Sameseed has a fault. The request is not to blame, so please report it.",
};

/** What a chat app shows of a link. */
export const preview = {
  summary: "Classic puzzles, new every day, each with a link. No account and no ads.",
  daily: "today’s puzzle",
  replay: "replay",
};

export const en = { templates };
