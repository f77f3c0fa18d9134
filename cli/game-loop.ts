import { problemOf } from "../worker/http/problem.ts";
import type { Hint, Position } from "../worker/kit/game.ts";
import { splitInput } from "../worker/kit/operation.ts";
import type { Values } from "../worker/kit/parameters.ts";
import type { PublishedGame } from "../worker/kit/publish.ts";
import type { Result } from "../worker/kit/result.ts";
import { orExplain } from "./command.ts";
import { language, t } from "./messages/index.ts";
import { print, remark } from "./output.ts";
import type { Ask } from "./prompt.ts";

/** How a game is shown in the terminal. */
export interface Display<Shown> {
  /** The rules and the notation, said once. */
  introduce(position: Shown): string;
  /** `text` is the API's text board. */
  board(position: Shown, text: () => string): string;
  question(position: Shown): string;
}

/** A Sudoku hint lists all its steps, and its `reason` is only the last. */
type ExplainedHint = Hint & { steps?: readonly { text: string }[] };

export const linesOf = ({ reason, steps }: ExplainedHint): string[] =>
  steps?.length ? steps.map(({ text }) => text) : [reason.text];

/** Plays one game, a move a line, until it ends or the player leaves. Gives the last position. */
export async function playGame<Shown extends Position>(
  game: PublishedGame,
  { bot, ...puzzle }: Values,
  display: Display<Shown>,
  ask: Ask,
): Promise<Shown> {
  const call = <Answer>(name: string, input: Values): Result<Answer> => {
    const { parameters, body } = splitInput(game.operations[name], { ...puzzle, ...input });
    return game.operations[name].call(parameters, body) as Result<Answer>;
  };
  const show = (shown: Shown): Promise<void> =>
    print(display.board(shown, () => orExplain(call<string>("text", { moves: shown.moves }), game)));

  let position = orExplain(call<Shown>("play", { moves: [], bot }), game);
  remark(display.introduce(position));
  await show(position);
  while (position.status === "playing") {
    const line = await ask(display.question(position));
    if (line === null || /^(quit|退出)$/i.test(line)) break;
    if (line === "") continue;
    const { moves } = position;
    if (line === "?" && game.operations.hint) {
      const hint = call<ExplainedHint>("hint", { moves });
      remark(
        hint.ok ? [t.hint(hint.value.move), ...linesOf(hint.value)].join("\n") : problemOf(hint, language, game).detail,
      );
      continue;
    }
    const next = call<Shown>("play", { moves: [...moves, line], bot });
    if (next.ok) {
      position = next.value;
      await show(position);
    } else remark(problemOf(next, language, game).detail);
  }
  return position;
}
