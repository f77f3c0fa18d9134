import { createInterface } from "node:readline";
import { type Answer, bulls, type Input, SameseedError } from "../../package/index.ts";
import { optionFields } from "../../worker/games/bulls/schemas.ts";
import { games } from "../../worker/games/index.ts";
import { puzzleParameters } from "../../worker/kit/puzzle.ts";
import { defineCommand } from "../command.ts";
import { t } from "../messages/index.ts";
import { paint, print, remark } from "../output.ts";
import { seedFrom } from "../series.ts";

type Puzzle = Omit<Input<"bulls", "play">, "moves">;
type Position = Answer<"bulls", "play">;
/** Asks for a line. Null is the end of input. */
type Ask = (question: string) => Promise<string | null>;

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

/** Plays one game. Says whether it reached its end. */
async function play(puzzle: Puzzle, ask: Ask): Promise<boolean> {
  let position = bulls.position(puzzle);
  const { length, symbols, repeats, guesses } = position.options;
  remark(t.secretIs(length, symbols - 1, repeats));
  remark(t.scoring);
  while (position.status === "playing") {
    const { moves } = position;
    const line = await ask(t.guess(moves.length + 1, guesses));
    if (line === null) return false;
    try {
      if (line === "?") remark(bulls.hint({ ...puzzle, moves }).reason.text);
      else if (line !== "") position = bulls.play({ ...puzzle, moves: [...moves, line] });
    } catch (error) {
      if (!(error instanceof SameseedError)) throw error;
      remark(error.message);
    }
    if (position.moves !== moves) await print(`${historyOf(position)}\n`);
  }
  await print(`${endOf(position)}\n`);
  return true;
}

export const playBulls = defineCommand({
  name: "bulls",
  summary: "Play Bulls and Cows in the terminal",
  details: "Type one guess a line. A refused guess costs no turn, and the end of input quits.",
  flags: puzzleParameters({ ...games.bulls, options: optionFields }),
  async run(puzzle) {
    let seed = seedFrom(puzzle.seed);
    const terminal = createInterface({
      input: process.stdin,
      output: process.stderr,
      terminal: process.stdin.isTTY && process.stderr.isTTY,
    });
    const lines = terminal[Symbol.asyncIterator]();
    let isOpen = true;
    terminal.on("close", () => {
      isOpen = false;
    });
    const ask: Ask = async (question) => {
      terminal.setPrompt(question);
      if (isOpen && process.stdin.isTTY) terminal.prompt();
      const { done, value } = await lines.next();
      // Ctrl-C and Ctrl-D leave the cursor after the question.
      if (done && process.stdin.isTTY) remark("");
      return done ? null : value.normalize("NFKC").trim();
    };
    while ((await play({ ...puzzle, seed }, ask)) && /^y/i.test((await ask(t.playAgain)) ?? "")) {
      seed = seedFrom(undefined);
    }
    terminal.close();
    return 0;
  },
});
