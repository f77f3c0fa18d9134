import { ranksReader } from "../../worker/cards/written-ranks.ts";
import { findSolution, winningMoves } from "../../worker/games/endgame/hints.ts";
import { rulesAfterStart, startCustom } from "../../worker/games/endgame/referee.ts";
import { parseCustom, parseMove, splitHands } from "../../worker/games/endgame/rules/notation.ts";
import { options } from "../../worker/games/endgame/schemas.ts";
import { games } from "../../worker/games/index.ts";
import { problemOf } from "../../worker/http/problem.ts";
import { readMove } from "../../worker/kit/replay.ts";
import type { Result } from "../../worker/kit/result.ts";
import { defineCommand, orExplain, UsageError } from "../command.ts";
import { language, t } from "../messages/index.ts";
import { print, remark } from "../output.ts";

const must = <Value>(result: Result<Value>): Value => orExplain(result, games.endgame);

/**
 * A line that is typed in a game. If the hands were written with `D` or `Y` for a joker, its cards are read in the same
 * way. The API would take the `D` of `333D` for diamonds, and play three cards.
 */
export function readLikeHands(line: string, hands: string): string {
  const texts = splitHands(hands);
  const read = ranksReader([...texts, line]);
  const ranksIn = (result: Result<string>): string | null => (result.ok ? result.value : null);
  const hasOwnSigns = texts.some(
    (text) => /[dy]/i.test(text) && ranksIn(read(text)) !== ranksIn(readMove(text, parseMove)),
  );
  return (hasOwnSigns && ranksIn(read(line))) || line;
}

export const solveEndgame = defineCommand({
  name: "endgame solve",
  summary: "Solve a Dou Dizhu endgame",
  details:
    "HANDS is your cards, a dash, and the defender's, such as 5TTJJQQ-22. The first line has every winning first move, and the second your moves of one winning game.",
  flags: { previous: options.previous },
  operand: "HANDS",
  // The library would search anew for each first move, so this keeps one solver.
  async run({ previous }, hands) {
    if (hands === undefined) throw new UsageError(t.nameTheHands);
    const start = startCustom(must(parseCustom(hands, previous)), {});
    if (!start.ok && start.code === "no_solution") {
      remark(problemOf(start, language, games.endgame).detail);
      return 1;
    }
    const first = must(start);
    const { moves } = must(findSolution(first));
    const { history } = moves.reduce((state, move) => must(rulesAfterStart.apply(state, move)), first).table;
    await print(`${must(winningMoves(first)).join(" ")}\n${moves.join(" ")}\n`);
    const answers = history.filter(({ by }) => by === "defender").map(({ move }) => move);
    if (answers.length > 0) remark(t.defenderAnswers(answers.join(" ")));
    return 0;
  },
});
