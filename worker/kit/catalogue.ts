import type { Language } from "./language.ts";
import { excerpt } from "./message.ts";
import { message } from "./messages/index.ts";
import { defineOperation, type InLanguage, type Operation } from "./operation.ts";
import type { PublishedGame } from "./publish.ts";
import type { Puzzle } from "./puzzle.ts";
import { badParameter, ok } from "./result.ts";
import { dailySeed, isDate } from "./seed.ts";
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
  daily: Operation<{ date?: string } & InLanguage, Daily, never, never>;
};

const anyObject = z.record(z.string(), z.unknown());

function listGames(games: readonly PublishedGame[]): Catalogue["games"] {
  const schemas = games.map(({ options }) => ({ ...z.toJSONSchema(z.strictObject(options), { io: "input" }) }));
  const entriesIn = (language: Language): GameEntry[] =>
    games.map(({ id, title, messages, editions, excludes }, index) => ({
      id,
      title: title[language],
      summary: messages[language].summary,
      editions: [...editions],
      options: schemas[index],
      excludes: (excludes ?? {}) as GameEntry["excludes"],
    }));
  const entry = z.object({
    id: z.string(),
    title: z.string(),
    summary: z.string(),
    editions: z.array(z.int()),
    options: anyObject.describe("The game's options as a JSON Schema."),
    excludes: z
      .record(z.string(), z.array(z.string()))
      .describe("For each option that has any, the parameters that cannot go with it."),
  });
  return defineOperation({
    summary: "List the games and their options",
    parameters: {},
    answer: z.object({ games: z.array(entry) }),
    example: {},
    run: ({ lang }) => ok({ games: entriesIn(lang) }),
  });
}

function listDailies(games: readonly PublishedGame[], today: () => string): Catalogue["daily"] {
  const puzzle = z.object({
    game: z.string(),
    edition: z.int(),
    seed: z.string(),
    options: anyObject,
    link: z.string(),
  });
  return defineOperation({
    summary: "Get the daily puzzle of each game",
    description: "A daily is the seed daily-YYYY-MM-DD with the default options, the same worldwide.",
    parameters: { date: z.string().optional().describe("Any real day as YYYY-MM-DD. The default is today in UTC.") },
    answer: z.object({ date: z.string(), puzzles: z.array(puzzle) }) as z.ZodType<Daily>,
    example: { date: "2026-12-25" },
    run({ date = today() }) {
      if (!isDate(date)) return badParameter("date", message("not_a_date", { value: excerpt(date) }));
      const puzzles: Puzzle[] = [];
      for (const game of games) {
        const named = game.name({ seed: dailySeed(date) });
        if (!named.ok) return named;
        puzzles.push(named.value);
      }
      return ok({ date, puzzles });
    },
  });
}

/** The host supplies the clock: `today` gives the date in UTC. */
export function catalogueOf(games: readonly PublishedGame[], today: () => string): Catalogue {
  return { games: listGames(games), daily: listDailies(games, today) };
}
