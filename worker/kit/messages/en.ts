import { listOf } from "../message.ts";

type Valued = { parameter: string; value: string };
/** `choices` has all the names when the nearest is not close. */
type Unknown = { parameter: string; nearest: string | null; choices?: string[] };
/** `problem` is in English. `expected` is a type, a limit or a list of values, and `unknown` a field that does not exist. */
type WrongShape = { field: string; problem: string; expected?: string; unknown?: string };

/** What any game may refuse a request for. */
const templates = {
  not_in_range: ({ parameter, value, min, max }: Valued & { min: number; max: number }) =>
    `${parameter} must be a whole number from ${min} to ${max}, not "${value}".`,
  not_a_choice: ({ parameter, value, choices }: Valued & { choices: string[] }) =>
    `${parameter} must be ${listOf(choices, "or")}, not "${value}".`,
  wrong_type: ({ parameter, type }: { parameter: string; type: string }) => `${parameter} must be of type ${type}.`,
  given_twice: ({ parameter }: { parameter: string }) => `${parameter} is given more than once. Keep one.`,
  cannot_go_together: ({ parameter, other }: { parameter: string; other: string }) =>
    `${parameter} cannot go with ${other}. Leave one of them out.`,
  unknown_parameter({ parameter, nearest, choices }: Unknown): string {
    const advice = choices ? `The parameters are ${listOf(choices, "and")}.` : `The nearest is "${nearest}".`;
    return `There is no parameter "${parameter}" here. ${nearest ? advice : "Leave it out."}`;
  },
  seed_missing: () => "Name the puzzle with a seed, such as seed=banana.",
  seed_length: ({ length, max }: { length: number; max: number }) =>
    `A seed has 1 to ${max} characters, and this one has ${length}.`,
  seed_character: ({ character }: { character: string }) =>
    `A seed cannot hold ${character}, which is a control, surrogate or unassigned character.`,
  not_a_date: ({ value }: { value: string }) => `date must be a real day written as YYYY-MM-DD, not "${value}".`,
  not_a_series: ({ value }: { value: string }) =>
    `series must be 1 to 32 lower-case letters, digits and dashes, not "${value}".`,
  wrong_shape: ({ field, problem }: WrongShape) => `In ${field}: ${problem}.`,
  too_many_moves: ({ count, max }: { count: number; max: number }) =>
    `A game has at most ${max} moves, and this one has ${count}.`,
  move_too_long: ({ max }: { max: number }) => `A move has at most ${max} characters.`,
  game_over: () => "The game is over, so no move can follow.",
};

export const en = { templates };
