// Answers for the API about a custom endgame, with the same rules and no bound on the solver's steps.

import { advise, findSolution } from "../../../../worker/games/endgame/hints.ts";
import { rulesAfterStart, type State, startCustom, UNBOUNDED } from "../../../../worker/games/endgame/referee.ts";
import { parseCustom } from "../../../../worker/games/endgame/rules/notation.ts";
import { replay } from "../../../../worker/kit/replay.ts";
import { ok, type Result } from "../../../../worker/kit/result.ts";

/** A request that the API found too hard. */
export interface Question {
  readonly operation: string;
  readonly input: {
    readonly hands: string;
    readonly previous?: string;
    readonly edition?: number | string;
    readonly moves?: readonly string[];
  };
}

/** The solver remembers its work, so after the first search most answers are quick. */
let current: { link: string; start: Result<State> } | undefined;

function answer({ operation, input }: Question): Result<object> {
  const parsed = parseCustom(input.hands, input.previous);
  if (!parsed.ok) return parsed;
  const [options, edition] = [parsed.value, Number(input.edition ?? 1)];
  const link = `/endgame?edition=${edition}&${new URLSearchParams(options)}`;
  if (current?.link !== link) current = { link, start: startCustom(options, UNBOUNDED) };
  const { start } = current;
  const puzzle = { game: "endgame", edition, seed: null, options, link };
  const played = replay({ ...rulesAfterStart, start: () => start }, puzzle, input.moves ?? []);
  if (!played.ok) return played;
  const { state, moves } = played.value;
  if (operation === "hint") return advise(state);
  if (operation === "solution") return findSolution(state);
  return ok({ ...puzzle, moves, status: rulesAfterStart.status(state), view: rulesAfterStart.view(state) });
}

addEventListener("message", ({ data, ports }: MessageEvent<Question>) => ports[0].postMessage(answer(data)));
