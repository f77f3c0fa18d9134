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

/** Facts about a game's options that the types of the library and the client need. Most games have none. */
export interface OptionTypes {
  /** The options that hold a whole puzzle, and so stand in for the seed. */
  custom?: string;
  /** The options that change which fields `options` has in an answer. */
  reshaping?: string;
  /** The type of `options` in the answer to a call that has no reshaping option. */
  usual?: unknown;
  /** Parameters that only the library takes, such as `maxSteps`. */
  limits?: object;
}

interface Listing<Table, Declared> {
  readonly title: Translations<string>;
  /** The one table from which routes, OpenAPI and the library are made. What a game lacks has no route. */
  readonly operations: Table;
  /** Only its type is used: write `{} as OptionTypes`. */
  readonly optionTypes?: Declared;
  /** Legal moves for the seed "banana" with the default options, after which the player is to move. */
  readonly exampleMoves: readonly string[];
  /** For a game that has other seats: who plays them on the page and in the terminal, unless the player chooses. */
  readonly usualBot?: string;
  /** The edition of a date's daily, if that is not always 1. */
  dailyEdition?(date: string): number;
  /**
   * The requests that warm the Worker up, with the seed "banana". The default is a hint after the example moves. The
   * first visitor waits for them, so list only enough to run the code of a usual request.
   */
  readonly warmUp?: NoInfer<{ readonly [Name in keyof Table]?: readonly InputOf<Table[Name]>[] }>;
}

/** A game as the server, library and command line use it: its descriptions and operations, but not its rules. */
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
