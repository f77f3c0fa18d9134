import type { Translations } from "./language.ts";
import type { LocalizedMessage, Templates } from "./message.ts";
import type { Filled, Given, InLanguage, Operation } from "./operation.ts";
import type { FieldSchemas, Values } from "./parameters.ts";
import type { Mark, Scene } from "./picture/scene.ts";
import type { Sheet } from "./picture/sheet.ts";
import type { Exclusions, Naming, Puzzle } from "./puzzle.ts";
import type { Streams } from "./random.ts";
import type { Result } from "./result.ts";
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
  reason: LocalizedMessage;
}

/** Moves that win from the start. A game may add fields. */
export interface Solution {
  moves: string[];
}

/** The pure functions that play a game. None of them changes its arguments, or refuses with a code but these. */
export interface Rules<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  MoveCode extends string = string,
  StartCode extends string = never,
> {
  /** Makes the puzzle. Each purpose draws from its own labelled stream. */
  start(options: Options, streams: Streams, edition: number): Result<State, StartCode>;
  /** The text comes in NFKC and lower case, without spaces. Refuse with `badMove`. */
  parseMove(text: string): Result<Move, MoveCode | "bad_move">;
  /** Canonical form, with no comma or space. Called only for a move that `apply` took. */
  formatMove(move: Move): string;
  /** Called only while the status is "playing". */
  apply(state: State, move: Move): Result<State, MoveCode | "game_over">;
  status(state: State): Status;
  /** Built from what the player may see, never by deleting secrets. */
  view(state: State): View;
}

/** An answer that not every game has, with its schema. What a game lacks has no route. */
export interface Extra<State, Answer, Code extends string = string, Request = unknown> {
  readonly schema: z.ZodType<Answer>;
  find(state: State, request: Request & Required<InLanguage>): Result<Answer, Code>;
}

/** Computer players for the other seats. They get a view and nothing else, so they cannot cheat. */
export interface Opponents<State = unknown, Move = unknown, View = unknown, Bot extends string = string> {
  readonly bots: Readonly<Record<Bot, { move(view: View): Move }>>;
  /** Who plays on the page and in the terminal, unless the player chooses. */
  readonly usual: NoInfer<Bot>;
  /** The view of the seat that has to move, or null when that is the player's own. */
  viewToMove(state: State): View | null;
}

/** All that a game says in one language. The English table is the type of the others. */
export interface GameMessages {
  /** One sentence that says how to play, for the API reference and link previews. */
  readonly summary: string;
  /** The words in its pictures and text boards. */
  readonly captions: unknown;
  readonly templates: Templates;
}

export interface Picture<View, Captions = unknown> {
  /** What both the SVG and the PNG show. */
  scene(view: View, captions: Captions): Scene;
  /** Marks, anywhere, that between them have every stamp and letter that a scene can have. Digits go without saying. */
  specimen(captions: Captions): Mark[];
  /** A PNG's pixels to one unit of the scene, largest first. A large scene takes a smaller scale, if there is one. */
  readonly scales: readonly number[];
  /** The specimen at each scale, from the stamps.ts that `npm run stamps` writes. */
  readonly sheets: readonly Sheet[];
  /** Lines for a terminal or a chat, with no line break at the end. */
  text(view: View, captions: Captions): string;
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
  MoveCode extends string = string,
  StartCode extends string = string,
  Messages extends GameMessages = GameMessages,
  Excludes = Exclusions,
  HintFields extends FieldSchemas = FieldSchemas,
> extends Naming<Fields, Options, Excludes> {
  readonly title: Translations<string>;
  readonly messages: Translations<Messages>;
  readonly rules: Rules<Options, State, Move, View, NoInfer<MoveCode>, NoInfer<StartCode>>;
  readonly viewSchema: z.ZodType<View>;
  /** The codes with which the rules refuse a puzzle and a move, for OpenAPI and the types. Each has a template. */
  readonly codes: { readonly start?: readonly StartCode[]; readonly move: readonly MoveCode[] };
  /** Legal moves for the seed "banana" with the default options, after which the player is to move. */
  readonly exampleMoves: readonly string[];
  /** The Worker plays one turn of each of these as it starts. The default is one puzzle with the default options. */
  readonly warmUpOptions?: readonly NoInfer<Given<Fields>>[];
  readonly picture: Picture<View, NoInfer<Messages["captions"]>>;
  /** Called only while the status is "playing". */
  readonly hint?: Extra<State, OwnHint, NoInfer<MoveCode | StartCode | "bad_body">, Filled<HintFields>> & {
    /** What its body takes beside the moves. */
    readonly fields?: HintFields;
  };
  /** Called on the first state. */
  readonly solution?: Extra<State, OwnSolution, NoInfer<StartCode>>;
  readonly opponents?: Opponents<State, Move, View, Bot>;
  /** Further operations, each served at /v1/{game}/{name}. */
  readonly tools?: OwnTools;
}
