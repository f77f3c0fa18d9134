import type { Answer } from "../../package/index.ts";
import { optionFields } from "../../worker/games/bulls/schemas.ts";
import { games } from "../../worker/games/index.ts";
import { puzzleParameters } from "../../worker/kit/puzzle.ts";
import { defineCommand } from "../command.ts";
import { type Display, playGame } from "../game-loop.ts";
import { t } from "../messages/index.ts";
import { paint } from "../output.ts";
import { converse } from "../prompt.ts";
import { seedFrom } from "../series.ts";

type Position = Answer<"bulls", "play">;

function historyOf({ view }: Position): string {
  const lines = view.history.map(
    ({ guess, score }, turn) => `${String(turn + 1).padStart(4)}  ${guess}  ${paint("bold", score)}\n`,
  );
  return lines.join("");
}

function endOf({ status, view, moves }: Position): string {
  if (status === "lost") return paint("red", t.outOfGuesses(view.secret));
  return paint("green", t.found(view.secret, moves.length));
}

const display: Display<Position> = {
  introduce: ({ options }) => `${t.secretIs(options.length, options.symbols - 1, options.repeats)}\n${t.scoring}`,
  board(position) {
    if (position.moves.length === 0) return "";
    return `${historyOf(position)}\n${position.status === "playing" ? "" : `${endOf(position)}\n`}`;
  },
  question: ({ moves, options }) => t.guess(moves.length + 1, options.guesses),
};

export const playBulls = defineCommand({
  name: "bulls",
  summary: "Play Bulls and Cows, game after game",
  details: "Type one guess a line. A refused guess costs no turn, and the end of input quits.",
  flags: puzzleParameters({ ...games.bulls, options: optionFields }),
  async run(puzzle) {
    let seed = seedFrom(puzzle.seed);
    await converse(async (ask) => {
      for (;;) {
        const { status } = await playGame(games.bulls, { ...puzzle, seed }, display, ask);
        if (status === "playing" || !/^y/i.test((await ask(t.playAgain)) ?? "")) return;
        seed = seedFrom(undefined);
      }
    });
    return 0;
  },
});
