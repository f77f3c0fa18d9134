import type { Translations } from "./language.ts";
import type { LocalizedMessage, Templates } from "./message.ts";
import type { Filled, Limits } from "./operation.ts";
import type { FieldSchemas, Values } from "./parameters.ts";
import type { Mark, Scene } from "./picture/scene.ts";
import type { Naming, Puzzle } from "./puzzle.ts";
import type { Streams } from "./random.ts";
import type { Result } from "./result.ts";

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

/** What `start` may need beside the options. `replay` passes every field. */
export type StartContext = Partial<Pick<Puzzle, "edition" | "seed" | "link">> & Limits;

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
  start(options: Options, streams: Streams, context: StartContext): Result<State, StartCode>;
  /** The text comes in NFKC and lower case, without spaces. Refuse with `badMove`. */
  parseMove(text: string, state: State): Result<Move, MoveCode | "bad_move">;
  /** Canonical form, with no comma or space. Called only for a move that `apply` took. */
  formatMove(move: Move, state: State): string;
  /** Called only while the status is "playing". */
  apply(state: State, move: Move): Result<State, MoveCode | "game_over">;
  status(state: State): Status;
  /** Built from what the player may see, never by deleting secrets. */
  view(state: State): View;
}

/** Computer players for the other seats. They get a view and nothing else, so they cannot cheat. */
export interface Opponents<State = unknown, Move = unknown, View = unknown, Bot extends string = string> {
  readonly bots: Readonly<Record<Bot, { move(view: View): Move }>>;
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
  /** Marks, at any position, that include every stamp and letter that a scene can have. Digits are added for it. */
  specimen(captions: Captions): Mark[];
  /** A PNG's pixels to one unit of the scene, largest first. A large scene takes a smaller scale, if there is one. */
  readonly scales: readonly number[];
  /** Lines for a terminal or a chat, with no line break at the end. */
  text(view: View, captions: Captions): string;
}

interface Definition<
  Fields extends FieldSchemas,
  Options,
  State,
  Move,
  View,
  MoveCode extends string,
  StartCode extends string,
  Messages extends GameMessages,
> extends Naming<Fields, Options> {
  readonly messages: Translations<Messages>;
  readonly rules: Rules<Options, State, Move, View, NoInfer<MoveCode>, NoInfer<StartCode>>;
  /** The codes with which the rules refuse a puzzle and a move, for OpenAPI and the types. Each has a template. */
  readonly codes: { readonly start?: readonly StartCode[]; readonly move: readonly MoveCode[] };
  /** For a game whose rules search: the most steps outside HTTP. The library's `maxSteps` lowers it. */
  readonly mostSteps?: number;
}

/** The types that differ from game to game. */
export interface GameTypes {
  fields: FieldSchemas;
  options: unknown;
  state: unknown;
  move: unknown;
  view: unknown;
  moveCode: string;
  startCode: string;
  captions: unknown;
  templates: Templates;
}

/** What all of a game's operations need. Hints, bots and pictures are passed only to the operations that use them. */
export interface Game<Types extends GameTypes = GameTypes>
  extends Definition<FieldSchemas, Values, Types["state"], Types["move"], Types["view"], string, string, GameMessages> {
  /** A type only: it has no value at run time. */
  readonly types?: Types;
}

/** Checks that a game's parts fit each other, and gathers their types for its operations. */
export function defineGame<
  Fields extends FieldSchemas,
  State,
  Move,
  View,
  Messages extends GameMessages,
  const MoveCode extends keyof Messages["templates"] & string,
  const StartCode extends keyof Messages["templates"] & string = never,
  Options = Filled<Fields>,
>(
  definition: Definition<Fields, Options, State, Move, View, MoveCode, StartCode, Messages>,
): Game<{
  fields: Fields;
  options: Options;
  state: State;
  move: Move;
  view: View;
  moveCode: MoveCode;
  startCode: StartCode;
  captions: Messages["captions"];
  templates: Messages["templates"];
}> {
  return definition as never;
}
