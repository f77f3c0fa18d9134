// The API's answers to what a puzzle's page asks first. The document carries them, which saves the page those requests.

import { hasDamagedSeed } from "../kit/encoding.ts";
import type { Position } from "../kit/game.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { type Series, setDaily } from "../kit/site.ts";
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

/** A refusal is left out. The page then sends the request itself, and shows the error. */
function ask(game: PublishedGame, name: "position" | "play", query: URLSearchParams, fields?: object): FirstAnswer[] {
  const route = routeOf(game, name);
  const url = `${route.path}?${query}`.replace(/\?$/, "");
  const body = fields && JSON.stringify(fields);
  const content = answer(route, url, body ?? "");
  return content.ok ? [{ url, body, answer: JSON.parse(String(content.value.body)) }] : [];
}

function puzzleIn(game: PublishedGame, page: URLSearchParams): URLSearchParams {
  const names = ["seed", "edition", ...Object.keys(game.options)];
  return new URLSearchParams([...page].filter(([name]) => names.includes(name)));
}

/** What the page asks once it has the first position: for a replay's moves, or else for the bots' opening. */
function secondAnswer(game: PublishedGame, page: URLSearchParams, { link, seed }: Position): FirstAnswer[] {
  const moves = page.get("moves");
  // A custom puzzle may take most of a request's time to start, so it is not started twice.
  if (moves) return seed === null ? [] : ask(game, "play", puzzleIn(game, page), { moves: moves.split(",") });
  if (!game.usualBot) return [];
  const bot = page.get("bot")?.toLowerCase() || game.usualBot;
  return ask(game, "play", new URLSearchParams(link.split("?")[1]), { bot, moves: [] });
}

/** The daily goes by the visitor's calendar, which the server does not know. */
function dailyAnswers(site: Series, game: PublishedGame, page: URLSearchParams): FirstAnswer[] {
  const options = Object.keys(game.options);
  return todaysDates().flatMap((date) => {
    const dated = new URLSearchParams(page);
    setDaily(dated, site, { ...game, options }, date);
    // With options the bots may open, and one request has no time for that on two dates.
    const isPlain = !options.some((name) => dated.has(name));
    const first = ask(game, "position", puzzleIn(game, dated));
    return first.flatMap((one) => [one, ...(isPlain ? secondAnswer(game, dated, one.answer) : [])]);
  });
}

/** For a game's own page and its daily. A puzzle's first position comes before any other answer about it. */
export function firstAnswers(
  site: Series,
  game: PublishedGame,
  screen: string,
  { search, searchParams }: URL,
): FirstAnswer[] {
  if (screen === "daily") return dailyAnswers(site, game, searchParams);
  if (screen !== "" || hasDamagedSeed(search)) return [];
  const first = ask(game, "position", puzzleIn(game, searchParams));
  return first.flatMap((one) => [one, ...secondAnswer(game, searchParams, one.answer)]);
}
