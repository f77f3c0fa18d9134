import type { Given, Operation } from "./operation.ts";
import type { FieldSchemas, Values } from "./parameters.ts";
import type { Naming, Puzzle } from "./puzzle.ts";
import type { Streams } from "./random.ts";
import type { Result } from "./result.ts";
import type { Sentence } from "./message.ts";
import type * as z from "./zod.ts";

export type Status = "playing" | "won" | "lost" | "drawn";

/** A puzzle after a list of moves. */
export interface Position<Options = Values, View = unknown> extends Puzzle<Options> {
  /** In canonical form. */
  moves: string[];
  status: Status;
  view: View;
}

/** A legal move in canonical form, and why it is good. A game may add fields. */
export interface Hint {
  move: string;
  reason: Sentence;
}

/** Moves that win from the start. A game may add fields. */
export interface Solution {
  moves: string[];
}

/** The pure functions that play a game. None of them changes its arguments. */
export interface Rules<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  /** Makes the puzzle. Each purpose draws from its own labelled stream. */
  start(options: Options, streams: Streams, edition: number): Result<State>;
  /** The text comes in NFKC and lower case, without spaces. Refuse with `badMove`. */
  parseMove(text: string): Result<Move>;
  /** Canonical form, with no comma or space. Called only for a move that `apply` took. */
  formatMove(move: Move): string;
  /** Called only while the status is "playing". */
  apply(state: State, move: Move): Result<State>;
  status(state: State): Status;
  /** Built from what the player may see, never by deleting secrets. */
  view(state: State): View;
}

/** An answer that not every game has, with its schema. What a game lacks has no route. */
export interface Extra<State, Answer> {
  readonly schema: z.ZodType<Answer>;
  find(state: State): Result<Answer>;
}

/** Computer players for the other seats. They get a view and nothing else, so they cannot cheat. */
export interface Opponents<State = unknown, Move = unknown, View = unknown, Bot extends string = string> {
  readonly bots: Readonly<Record<Bot, { move(view: View): Move }>>;
  /** The view of the seat that has to move, or null when that is the player's own. */
  viewToMove(state: State): View | null;
}

export interface Picture<View> {
  /** A whole document, made with `svgDocument`. */
  svg(view: View): string;
  /** Lines for a terminal or a chat, with no line break at the end. */
  text(view: View): string;
}

export type Tools = Readonly<Record<string, Operation>>;

/** Everything that a game supplies. `publish` makes its operations, and from those come routes, OpenAPI and library. */
export interface Game<
  Fields extends FieldSchemas = FieldSchemas,
  Options = Values,
  State = unknown,
  Move = unknown,
  View = unknown,
  OwnHint extends Hint = Hint,
  OwnSolution extends Solution = Solution,
  Bot extends string = string,
  OwnTools extends Tools = Tools,
  Code extends string = string,
> extends Naming<Fields, Options> {
  readonly title: string;
  /** One sentence that says how to play, for the API reference and link previews. */
  readonly summary: string;
  readonly rules: Rules<Options, State, Move, View>;
  readonly viewSchema: z.ZodType<View>;
  /** The codes with which `start`, `apply` and the hint refuse. */
  readonly codes: { readonly start?: readonly Code[]; readonly move: readonly Code[]; readonly hint?: readonly Code[] };
  /** Legal moves for the seed "banana" with the default options, after which the player is to move. */
  readonly exampleMoves: readonly string[];
  /** Options, and perhaps first moves, that between them run all of the game's hot code. The Worker warms up on them. */
  readonly warmUpRequests?: readonly NoInfer<Given<Fields> & { seed?: string | null; moves?: readonly string[] }>[];
  readonly picture: Picture<View>;
  /** Called only while the status is "playing". */
  readonly hint?: Extra<State, OwnHint>;
  /** Called on the first state. */
  readonly solution?: Extra<State, OwnSolution>;
  readonly opponents?: Opponents<State, Move, View, Bot>;
  /** Further operations, each served at /v1/{game}/{name}. */
  readonly tools?: OwnTools;
}
