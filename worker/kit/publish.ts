import type { Game, GameMessages, Hint, Position, Solution, Tools } from "./game.ts";
import type { Filled, Given, InLanguage } from "./operation.ts";
import { checkParameters, type FieldSchemas, type Values } from "./parameters.ts";
import { type Exclusions, namePuzzle, type Puzzle, puzzleParameters } from "./puzzle.ts";
import type { Result } from "./result.ts";
import { type StandardOperations, standardOperations } from "./standard-operations.ts";

/** A game as the hosts see it: described, with its operations, and with its state and moves out of sight. */
export interface PublishedGame<Operations = Tools, Excludes = Exclusions>
  extends Pick<Game, "id" | "title" | "messages" | "editions" | "options" | "warmUpOptions"> {
  readonly excludes?: Excludes;
  /** Set for a game that has other seats. */
  readonly usualBot?: string;
  readonly operations: Operations;
  /** Names the puzzle that these parameters ask for, without generating it. */
  name(parameters: Values): Result<Puzzle, "bad_parameter">;
}

type Named<Options> = Options & {
  /** Any text of 1 to 64 characters. */
  seed?: string | null;
  /** Which generator makes the puzzle. The default is 1, forever. */
  edition?: number;
} & InLanguage;

/**
 * Makes a game's operations: `position`, `play`, `svg`, `png` and `text`, then `hint`, `solution` and tools where it has them.
 *
 * @example
 * export const bulls = publish({ id: "bulls", title, messages: { en, zh }, options, rules, … });
 * bulls.operations.play.call({ seed: "banana" }, { moves: ["0123"] });
 */
export function publish<
  Fields extends FieldSchemas,
  State,
  Move,
  View,
  Messages extends GameMessages,
  const MoveCode extends keyof Messages["templates"] & string,
  const StartCode extends keyof Messages["templates"] & string = never,
  const Excludes extends Exclusions<Fields> = Record<never, never>,
  HintFields extends FieldSchemas = Record<never, never>,
  Options = Filled<Fields>,
  OwnHint extends Hint = never,
  OwnSolution extends Solution = never,
  Bot extends string = never,
  OwnTools extends Tools = Record<never, never>,
>(
  definition: Game<
    Fields,
    Options,
    State,
    Move,
    View,
    OwnHint,
    OwnSolution,
    Bot,
    OwnTools,
    MoveCode,
    StartCode,
    Messages,
    Excludes,
    HintFields
  > & {
    // An inferred type is not checked for stray keys.
    readonly excludes?: Record<Exclude<keyof Excludes, keyof Fields>, never>;
  },
): PublishedGame<
  StandardOperations<
    Named<Given<Fields>>,
    Position<Options, View>,
    OwnHint,
    OwnSolution,
    Bot,
    MoveCode | StartCode,
    HintFields
  > &
    OwnTools,
  Excludes
> {
  // The operations treat state, moves and options as opaque, so they are written once, for any game.
  const game = definition as unknown as Game;
  const { id, title, messages, editions, options, warmUpOptions } = game;
  const parameters = puzzleParameters(game);
  return {
    id,
    title,
    messages,
    editions,
    options,
    excludes: definition.excludes,
    warmUpOptions,
    usualBot: game.opponents?.usual,
    operations: { ...standardOperations(game), ...game.tools } as never,
    name(given) {
      const input = checkParameters(parameters, given);
      return input.ok ? namePuzzle(game, input.value, given) : input;
    },
  };
}
