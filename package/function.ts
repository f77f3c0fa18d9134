import { problemOf } from "../worker/http/problem.ts";
import type { Game } from "../worker/kit/game.ts";
import { languageOf } from "../worker/kit/language.ts";
import { type Operation, splitInput } from "../worker/kit/operation.ts";
import { unknownParameter } from "../worker/kit/parameters.ts";
import { SameseedError } from "./error.ts";

/** An operation as the library has it: it takes one flat object, and throws a refusal. Its caller states the type. */
export function functionOf<Made>(game: Pick<Game, "messages">, operation: Operation): Made {
  const names = [...Object.keys(operation.parameters), ...operation.bodyFields];
  const call = (input?: object): unknown => {
    const { parameters, body } = splitInput(operation, input);
    const unknown = Object.keys(parameters).find((name) => !names.includes(name));
    const result = unknown === undefined ? operation.call(parameters, body) : unknownParameter(unknown, names);
    if (!result.ok) throw new SameseedError(problemOf(result, languageOf(parameters.lang), game));
    return result.value;
  };
  return call as Made;
}
