// The API's answers to what a puzzle's page asks first. The document carries them, which saves the page those requests.

import { isDamaged } from "../kit/encoding.ts";
import type { Position } from "../kit/game.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { dailySeed } from "../kit/seed.ts";
import { answer } from "./answer.ts";
import { routeOf } from "./routes.ts";

/** A request, written just as the client sends it, and its answer. */
export interface FirstAnswer {
  readonly url: string;
  readonly body?: string;
  readonly answer: Position;
}

const HOUR_MS = 3_600_000;
/** Hours from UTC. They are a day apart, so every time zone between them has the date of one or the other. */
const FAR_ZONES = [-11, 13];

const todaysDates = (): string[] =>
  FAR_ZONES.map((hours) => new Date(Date.now() + hours * HOUR_MS).toISOString().slice(0, 10));

/** A refusal is not carried. The page asks, and explains it. */
function ask(game: PublishedGame, name: "position" | "play", query: URLSearchParams, fields?: object): FirstAnswer[] {
  const route = routeOf(game, name);
  const url = `${route.path}?${query}`.replace(/\?$/, "");
  const body = fields && JSON.stringify(fields);
  const content = answer(route, url, body ?? "");
  return content.ok ? [{ url, body, answer: JSON.parse(String(content.value.body)) }] : [];
}

/** The first position, and then a replay's moves or else the bots' opening. */
function opening(game: PublishedGame, page: URLSearchParams): FirstAnswer[] {
  const names = ["seed", "edition", ...Object.keys(game.options)];
  const puzzle = new URLSearchParams([...page].filter(([name]) => names.includes(name)));
  const [first] = ask(game, "position", puzzle);
  if (!first) return [];
  const moves = page.get("moves");
  if (moves) return [first, ...ask(game, "play", puzzle, { moves: moves.split(",") })];
  if (!game.usualBot) return [first];
  const bot = page.get("bot")?.toLowerCase() || game.usualBot;
  return [first, ...ask(game, "play", new URLSearchParams(first.answer.link.split("?")[1]), { bot, moves: [] })];
}

/** For a game's own page and its daily. A puzzle's first position comes before any other answer about it. */
export function firstAnswers(game: PublishedGame, screen: string, { search, searchParams }: URL): FirstAnswer[] {
  if (isDamaged(search.match(/[?&]seed=[^&]*/)?.[0] ?? "")) return [];
  if (screen === "") return opening(game, searchParams);
  if (screen !== "daily") return [];
  // The daily goes by the visitor's calendar, which the server does not know.
  return todaysDates().flatMap((date) => {
    const page = new URLSearchParams(searchParams);
    page.set("seed", dailySeed(date));
    return opening(game, page);
  });
}
