import type { Rules, Status } from "../../kit/game.ts";
import { ok } from "../../kit/result.ts";
import { drawSecret } from "./generate.ts";
import { checkGuess, formatScore, type GuessCode, parseGuess } from "./rules/guess.ts";
import { scoreOf } from "./rules/score.ts";
import type { Options, Turn, View } from "./schemas.ts";

export interface State {
  readonly options: Options;
  readonly secret: string;
  readonly history: Turn[];
}

function status({ options, secret, history }: State): Status {
  if (history.at(-1)?.guess === secret) return "won";
  return history.length < options.guesses ? "playing" : "lost";
}

export const referee: Rules<Options, State, string, View, GuessCode> = {
  start: (options, streams) => ok({ options, secret: drawSecret(options, streams("secret")), history: [] }),
  parseMove: parseGuess,
  formatMove: (guess) => guess,
  apply(state, guess) {
    const checked = checkGuess(state.options, guess);
    if (!checked.ok) return checked;
    const score = scoreOf(state.secret, guess);
    return ok({ ...state, history: [...state.history, { guess, ...score, score: formatScore(score) }] });
  },
  status,
  view(state) {
    const { guesses, ...variant } = state.options;
    return {
      ...variant,
      history: state.history,
      guessesLeft: guesses - state.history.length,
      secret: status(state) === "playing" ? null : state.secret,
    };
  },
};
