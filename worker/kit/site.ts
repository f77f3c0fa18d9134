// A site's settings, as checked from its site file. The server and the page both read them.

import { dailyOf } from "./daily.ts";
import type { Language } from "./language.ts";

/** Options as a canonical link has them: in its order, as text, and without defaults. */
type LinkOptions = Readonly<Record<string, string>>;

export interface Series {
  /** A daily's seed is `{series}-{date}`. */
  readonly series: string;
  /** By game, then by weekday from Monday. Null is a day with the game's usual dailies. */
  readonly daily?: Readonly<Record<string, readonly (LinkOptions | null)[]>>;
}

export interface Site extends Series {
  readonly name: string;
  /** Where it lives at its origin, without the last slash: "" or "/games". */
  readonly path: string;
  /** The games' ids in order. Without it the site has every game. */
  readonly games?: readonly string[];
  /** The link of its owner's icon. */
  readonly icon?: string;
  /** The language of a first visit. Without it the browser chooses. */
  readonly lang?: Language;
  /** Set on an exported site, which has no API: the link of each game's engine, and under "games" that of their list. */
  readonly engines?: Readonly<Record<string, string>>;
}

export const DEFAULT_SITE: Site = { name: "Sameseed", path: "", series: "daily" };

/** Those of a list of games that the site has, in the site's order. */
export const gamesAt = <Game extends { id: string }>({ games }: Site, all: readonly Game[]): readonly Game[] =>
  games?.flatMap((id) => all.filter((game) => game.id === id)) ?? all;

/** The options of a game's daily, if the site sets them for that weekday. The date is YYYY-MM-DD. */
export const optionsOn = ({ daily }: Series, { id }: { id: string }, date: string): LinkOptions | null | undefined =>
  // biome-ignore lint/style/noRestrictedGlobals: this reads the calendar, and no clock.
  daily?.[id]?.at(new Date(date).getUTCDay() - 1);

/**
 * Turns the query of `/{game}/daily` into that of a date's puzzle. Its seed, if any, names another series, and any
 * option of its own replaces those of the weekday.
 */
export function setDaily(
  query: { get(name: string): string | null; set(name: string, value: string): void },
  site: Series,
  game: Parameters<typeof dailyOf>[0] & { id: string; options: readonly string[] },
  date: string,
): void {
  const options = game.options.some((name) => query.get(name)) ? null : optionsOn(site, game, date);
  const daily = { ...dailyOf(game, date, query.get("seed") || site.series), ...options };
  for (const [name, value] of Object.entries(daily)) query.set(name, String(value));
}
