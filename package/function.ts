import { problemOf } from "../worker/http/problem.ts";
import type { Game } from "../worker/kit/game.ts";
import { languageOf } from "../worker/kit/language.ts";
import { type Operation, splitInput } from "../worker/kit/operation.ts";
import { checkParameters, type FieldSchemas, unknownParameter, type Values } from "../worker/kit/parameters.ts";
import type { Result } from "../worker/kit/result.ts";
import * as z from "../worker/kit/zod.ts";
import { SameseedError } from "./error.ts";

/** An operation as the library has it: it takes one flat object, and throws a refusal. Its caller states the type. */
export function functionOf<Made>(game: Pick<Game, "messages" | "mostSteps">, operation: Operation): Made {
  const limits: FieldSchemas = game.mostSteps ? { maxSteps: z.optional(z.range(1, game.mostSteps)) } : {};
  const names = [...Object.keys(operation.parameters), ...operation.bodyFields, ...Object.keys(limits)];
  const answer = (parameters: Values, body?: Values): Result<unknown> => {
    const unknown = Object.keys(parameters).find((name) => !names.includes(name));
    if (unknown !== undefined) return unknownParameter(unknown, names);
    if (parameters.maxSteps === undefined) return operation.call(parameters, body);
    const { maxSteps, ...others } = parameters;
    const checked = checkParameters(limits, { maxSteps });
    return checked.ok ? operation.call(others, body, checked.value) : checked;
  };
  const call = (input?: object): unknown => {
    const { parameters, body } = splitInput(operation, input);
    const result = answer(parameters, body);
    if (!result.ok) throw new SameseedError(problemOf(result, languageOf(parameters.lang), game));
    return result.value;
  };
  return call as Made;
}
