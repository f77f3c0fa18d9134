import { games } from "../../worker/games/index.ts";
import { dailyOf } from "../../worker/kit/daily.ts";
import { about } from "../../worker/kit/descriptions.ts";
import type { Position } from "../../worker/kit/game.ts";
import { message } from "../../worker/kit/messages/index.ts";
import { acceptedBy, type FieldSchemas, type Values } from "../../worker/kit/parameters.ts";
import type { PublishedGame } from "../../worker/kit/publish.ts";
import { lacksSeed, puzzleParameters } from "../../worker/kit/puzzle.ts";
import { badParameter } from "../../worker/kit/result.ts";
import * as z from "../../worker/kit/zod.ts";
import { type Command, defineCommand, orExplain } from "../command.ts";
import { type Display, playGame } from "../game-loop.ts";
import { language, t } from "../messages/index.ts";
import { print } from "../output.ts";
import { type Ask, converse } from "../prompt.ts";
import { seedFrom } from "../series.ts";
import { readLikeHands } from "./endgame.ts";

const dailyFlag = about(z.withDefault(z.boolean(), false), "Play today's puzzle, by this machine's calendar.");

/** `--bot`, for a game that has other seats. */
function botFlag({ operations, usualBot }: PublishedGame): FieldSchemas {
  const bot = operations.play.body?.shape.bot;
  if (!bot) return {};
  const bots = z.enum(acceptedBy(bot).choices as string[]);
  return { bot: about(z.withDefault(bots, usualBot as string), "Who plays the other seats.") };
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function withSeed(game: PublishedGame, { daily, ...puzzle }: Values): Values {
  if (!daily) return lacksSeed(game, puzzle) ? { ...puzzle, seed: seedFrom(undefined) } : puzzle;
  const other = Object.keys(puzzle).find((name) => !lacksSeed(game, { [name]: puzzle[name] }));
  if (other) orExplain(badParameter("daily", message("cannot_go_together", { parameter: "daily", other })));
  return { ...dailyOf(game, today()), ...puzzle };
}

function displayFor({ title, messages, exampleMoves }: PublishedGame): Display<Position> {
  const example = exampleMoves.at(0);
  return {
    introduce: ({ seed }) =>
      t.introduce([title[language], seed ?? []].flat().join(" · "), messages[language].summary, example),
    board: (_, text) => `\n${text()}\n`,
    question: () => t.yourMove,
  };
}

const commandFor = (game: PublishedGame): Command =>
  defineCommand({
    name: `play ${game.id}`,
    summary: `Play ${game.title.en} in the terminal`,
    details: "Type one move a line. A refused move costs nothing, ? gives a hint, and quit or the end of input leaves.",
    flags: { ...puzzleParameters(game), daily: dailyFlag, ...botFlag(game) } as FieldSchemas,
    // The puzzle takes the flags as they were given, because a default may clash with an option that excludes it.
    async run({ bot }, _, given) {
      const puzzle = { ...withSeed(game, given), bot };
      await converse(async (ask) => {
        const askMove: Ask = async (question) => {
          const line = await ask(question);
          return line && typeof given.hands === "string" ? readLikeHands(line, given.hands) : line;
        };
        const { status } = await playGame(game, puzzle, displayFor(game), askMove);
        await print(`${t.status(status)}\n`);
      });
      return 0;
    },
  });

export const playCommands: readonly Command[] = Object.values<PublishedGame>(games).map(commandFor);
