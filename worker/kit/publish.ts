import { type Descriptions, describeFields } from "./descriptions.ts";
import type { Game, GameMessages, GameTypes } from "./game.ts";
import type { Translations } from "./language.ts";
import type { Templates } from "./message.ts";
import type { Operation } from "./operation.ts";
import { checkParameters, type Values } from "./parameters.ts";
import { namePuzzle, type Puzzle, puzzleParameters } from "./puzzle.ts";
import type { Result } from "./result.ts";

type Operations = Readonly<Record<string, Operation>>;
type InputOf<Of> = Of extends Operation<infer Input> ? Input : never;

/** What a game says of its options, for the types of the library and the client. Most games need say nothing. */
export interface OptionTypes {
  /** The options that hold a whole puzzle, and so stand in for the seed. */
  custom?: string;
  /** The options that change which fields `options` has in an answer. */
  reshaping?: string;
  /** `options` in the answer to a call that names none of those. */
  usual?: unknown;
  /** What the library takes and HTTP does not. */
  limits?: object;
}

interface Listing<Table, Declared> {
  readonly title: Translations<string>;
  /** The one table from which routes, OpenAPI and the library are made. What a game lacks has no route. */
  readonly operations: Table;
  /** For the compiler alone: `{} as OptionTypes`. */
  readonly optionTypes?: Declared;
  /** Legal moves for the seed "banana" with the default options, after which the player is to move. */
  readonly exampleMoves: readonly string[];
  /** For a game that has other seats: who plays them on the page and in the terminal, unless the player chooses. */
  readonly usualBot?: string;
  /** The edition of a date's daily, if that is not always 1. */
  dailyEdition?(date: string): number;
  /**
   * What the Worker asks as it starts, with the seed "banana", in place of a hint after the example moves. Every first
   * visitor waits for it, so it is the least that runs the code of a usual request.
   */
  readonly warmUp?: NoInfer<{ readonly [Name in keyof Table]?: readonly InputOf<Table[Name]>[] }>;
}

/** A game as the hosts see it: described, with its operations, and with its state and moves out of sight. */
export interface PublishedGame<Table = Operations, Declared = OptionTypes, Words = Templates>
  extends Pick<Game, "id" | "editions" | "options" | "excludes" | "mostSteps">,
    Listing<Table, Declared> {
  readonly messages: Translations<GameMessages & { readonly templates: Words }>;
  /** Names the puzzle that these parameters ask for, without generating it. */
  name(parameters: Values): Result<Puzzle, "bad_parameter">;
}

/**
 * @example
 * export const bulls = publish(game, { title, operations: { position, play, svg, png, text }, descriptions, … });
 * bulls.operations.play.call({ seed: "banana" }, { moves: ["0123"] });
 */
export function publish<Types extends GameTypes, Table extends Operations, Declared extends OptionTypes = object>(
  game: Game<Types>,
  { descriptions, ...listing }: Listing<Table, Declared> & { readonly descriptions: Descriptions<Types["fields"]> },
): PublishedGame<Table, Declared, Types["templates"]> {
  const { id, messages, editions, options, excludes, mostSteps } = game;
  const parameters = puzzleParameters(game);
  describeFields(options, descriptions);
  return {
    ...listing,
    id,
    messages,
    editions,
    options,
    excludes,
    mostSteps,
    name(given) {
      const input = checkParameters(parameters, given);
      return input.ok ? namePuzzle(game, input.value, given) : input;
    },
  };
}
