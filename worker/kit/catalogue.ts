import { dailyOf, isDate, SERIES } from "./daily.ts";
import { jsonSchemaOf } from "./descriptions.ts";
import { excerpt } from "./message.ts";
import { message } from "./messages/index.ts";
import { defineOperation, type InLanguage, type Operation } from "./operation.ts";
import { readParameters } from "./parameters.ts";
import type { PublishedGame } from "./publish.ts";
import type { Puzzle } from "./puzzle.ts";
import { badParameter, ok } from "./result.ts";
import { DEFAULT_SITE, optionsOn, type Series } from "./site.ts";
import * as z from "./zod.ts";

interface GameEntry {
  id: string;
  title: string;
  summary: string;
  editions: number[];
  /** The game's options as a JSON Schema. */
  options: Record<string, unknown>;
  /** For each option that has any, the parameters that cannot go with it. */
  excludes: Record<string, string[]>;
}

interface Daily {
  date: string;
  puzzles: Puzzle[];
}

/** The operations that are about all games at once. */
export type Catalogue = {
  /** The games, each with its options as a JSON Schema. */
  games: Operation<InLanguage, { games: GameEntry[] }, never, never>;
  /** One puzzle of each game for a calendar date, written as YYYY-MM-DD. */
  daily: Operation<{ date?: string; series?: string } & InLanguage, Daily, never, never>;
};

function listGames(games: readonly PublishedGame[]): Catalogue["games"] {
  let schemas: GameEntry["options"][] | undefined;
  return defineOperation({
    parameters: {},
    run({ lang }) {
      const described = schemas ?? games.map(({ options }) => jsonSchemaOf(z.strictObject(options), { io: "input" }));
      schemas = described;
      const entries = games.map(({ id, title, messages, editions, excludes }, index) => ({
        id,
        title: title[lang],
        summary: messages[lang].summary,
        editions: [...editions],
        options: described[index],
        excludes: (excludes ?? {}) as GameEntry["excludes"],
      }));
      return ok({ games: entries });
    },
  });
}

export const dailyParameters = { date: z.optional(z.string()), series: z.optional(z.string()) };

function listDailies(games: readonly PublishedGame[], today: () => string, site: Series): Catalogue["daily"] {
  return defineOperation({
    parameters: dailyParameters,
    run({ date = today(), series = site.series }) {
      if (!isDate(date)) return badParameter("date", message("not_a_date", { value: excerpt(date) }));
      if (!SERIES.test(series)) return badParameter("series", message("not_a_series", { value: excerpt(series) }));
      const puzzles: Puzzle[] = [];
      for (const game of games) {
        const options = readParameters(game.options, Object.entries(optionsOn(site, game, date) ?? {}));
        const named = game.name({ ...dailyOf(game, date, series), ...(options.ok && options.value) });
        if (!named.ok) return named;
        puzzles.push(named.value);
      }
      return ok({ date, puzzles });
    },
  });
}

/** The host supplies the clock: `today` gives the date in UTC. */
export function catalogueOf(
  games: readonly PublishedGame[],
  today: () => string,
  site: Series = DEFAULT_SITE,
): Catalogue {
  return { games: listGames(games), daily: listDailies(games, today, site) };
}
