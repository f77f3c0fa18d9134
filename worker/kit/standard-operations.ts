// The operations that are made from a game's rules. Each replays the moves and answers from the resulting state. Each
// is made by a function of its own, so that a bundle holds only those that it uses.

import type { Game, GameTypes, Hint, Opponents, Picture, Position, Solution } from "./game.ts";
import { message } from "./messages/index.ts";
import {
  type DrawsSeed,
  defineOperation,
  drawingSeed,
  type Filled,
  type Given,
  type InLanguage,
  type Operation,
} from "./operation.ts";
import type { FieldSchemas, Values } from "./parameters.ts";
import type { Raster } from "./picture/canvas.ts";
import { paint } from "./picture/paint.ts";
import { PNG_TYPE } from "./picture/png.ts";
import { type Scene, withLabels } from "./picture/scene.ts";
import type { Sheet } from "./picture/sheet.ts";
import { THEMES, type Theme, toSvg } from "./picture/svg.ts";
import { lacksSeed, namePuzzle, type Puzzle, puzzleParameters } from "./puzzle.ts";
import { type Played, playBot, replay } from "./replay.ts";
import { forbid, ok, type Result } from "./result.ts";
import * as z from "./zod.ts";

type PuzzleInput<Types extends GameTypes> = Given<Types["fields"]> & {
  /** Any text of 1 to 64 characters. */
  seed?: string | null;
  /** Which generator makes the puzzle. The default is 1, forever. */
  edition?: number;
} & InLanguage;

/** An operation on one puzzle, which takes `More` beside the seed, edition and options. */
type OnPuzzle<Types extends GameTypes, More, Answer, BodyField extends PropertyKey = never> = Operation<
  PuzzleInput<Types> & More,
  Answer,
  Types["moveCode"] | Types["startCode"],
  BodyField
>;

type IfAny<Feature, Then> = [Feature] extends [never] ? unknown : Then;
type Moves = { moves: readonly string[] };
type SomeMoves = { moves?: readonly string[] };
type PositionIn<Types extends GameTypes> = Position<Types["options"], Types["view"]>;
type PictureIn<Types extends GameTypes> = NoInfer<Picture<Types["view"], Types["captions"]>>;

type Input = Values & Required<InLanguage>;
type Replayed = Played<unknown> & { puzzle: Puzzle };

interface Request extends Pick<Operation, "path" | "mediaType" | "codes"> {
  readonly parameters?: FieldSchemas;
  readonly body?: FieldSchemas;
}

/** An operation that names the puzzle, replays the moves, and then calls `answer`. Its caller states the types. */
function defineReplay<Made>(
  game: Game,
  request: Request,
  answer: (replayed: Replayed, input: Input) => Result<unknown>,
): Made & Operation {
  const { start = [], move } = game.codes;
  return defineOperation({
    codes: { oversized: ["too_large"], forbidden: [...start, "bad_move", "game_over", ...move] },
    ...request,
    parameters: { ...puzzleParameters(game), ...request.parameters } as FieldSchemas,
    run(input, given, limits) {
      const puzzle = namePuzzle(game, input, given);
      if (!puzzle.ok) return puzzle;
      const played = replay(game.rules, puzzle.value, (input.moves as string[] | undefined) ?? [], limits);
      return played.ok ? answer({ ...played.value, puzzle: puzzle.value }, input) : played;
    },
  }) as Made & Operation;
}

const moves = z.array(z.string());
const inQuery = { moves: z.withDefault(z.array(z.string()), []) };

const positionAt = ({ rules }: Game, { puzzle, moves, state }: Replayed): Result<Position> =>
  ok({ ...puzzle, moves, status: rules.status(state), view: rules.view(state) });

export function positionOf<Types extends GameTypes>(
  game: Game<Types>,
): OnPuzzle<Types, SomeMoves, PositionIn<Types>> & DrawsSeed {
  return drawingSeed(
    defineReplay<never>(game, { path: "", parameters: inQuery }, (replayed) => positionAt(game, replayed)),
    (given) => lacksSeed(game, given) && !(Array.isArray(given.moves) && given.moves.length > 0),
  );
}

export function playOf<Types extends GameTypes, Bot extends string = never>(
  game: Game<Types>,
  opponents?: Opponents<Types["state"], Types["move"], Types["view"], Bot>,
): OnPuzzle<Types, Moves & IfAny<Bot, { bot?: Bot }>, PositionIn<Types>, "moves" | keyof IfAny<Bot, { bot: Bot }>> {
  const body = { moves, ...(opponents && { bot: z.optional(z.enum(Object.keys(opponents.bots))) }) };
  return defineReplay(game, { body: body as FieldSchemas }, (replayed, { bot }) => {
    const answered = opponents && typeof bot === "string" && playBot(game.rules, opponents, bot, replayed);
    return positionAt(game, { ...replayed, ...answered });
  });
}

/** `find` is called only while the status is "playing". `fields` are what the body takes beside the moves. */
export function hintOf<
  Types extends GameTypes,
  OwnHint extends Hint,
  Fields extends FieldSchemas = Record<never, never>,
>(
  game: Game<Types>,
  find: (
    state: Types["state"],
    request: NoInfer<Filled<Fields>> & Required<InLanguage>,
  ) => Result<OwnHint, Types["moveCode"] | Types["startCode"] | "bad_body">,
  fields?: Fields,
): OnPuzzle<Types, Moves & IfAny<keyof Fields, Given<Fields>>, OwnHint, "moves" | (keyof Fields & string)> {
  return defineReplay(game, { body: { moves, ...fields } }, ({ state }, input) =>
    game.rules.status(state) === "playing" ? find(state, input as never) : forbid(message("game_over")),
  );
}

/** `find` is called on the first state. */
export function solutionOf<Types extends GameTypes, OwnSolution extends Solution>(
  game: Game<Types>,
  find: (state: Types["state"]) => Result<OwnSolution, Types["startCode"]>,
): OnPuzzle<Types, unknown, OwnSolution> {
  return defineReplay(game, { codes: { forbidden: game.codes.start } }, ({ state }) => find(state));
}

function sceneAt({ rules, messages }: Game, picture: Picture<unknown>, state: unknown, input: Input): Scene {
  const scene = picture.scene(rules.view(state), messages[input.lang].captions);
  return input.labels ? withLabels(scene) : scene;
}

const labelled = { ...inQuery, labels: z.withDefault(z.boolean(), false) };

export function svgOf<Types extends GameTypes>(
  game: Game<Types>,
  picture: PictureIn<Types>,
): OnPuzzle<Types, SomeMoves & { labels?: boolean; theme?: Theme }, string> {
  const parameters = { ...labelled, theme: z.optional(z.enum(THEMES)) };
  return defineReplay(game, { path: "/board.svg", mediaType: "image/svg+xml", parameters }, ({ state }, input) =>
    ok(`${toSvg(sceneAt(game, picture, state, input), input.theme as Theme | undefined)}\n`),
  );
}

/** The answer is pixels, which each host compresses in its own way. `sheets` come from the game's stamps.ts. */
export function pngOf<Types extends GameTypes>(
  game: Game<Types>,
  picture: PictureIn<Types>,
  sheets: readonly Sheet[],
): OnPuzzle<Types, SomeMoves & { labels?: boolean }, Raster> {
  return defineReplay(game, { path: "/board.png", mediaType: PNG_TYPE, parameters: labelled }, ({ state }, input) =>
    ok(paint(sceneAt(game, picture, state, input), sheets)),
  );
}

export function textOf<Types extends GameTypes>(
  game: Game<Types>,
  picture: PictureIn<Types>,
): OnPuzzle<Types, SomeMoves, string> {
  return defineReplay(
    game,
    { path: "/board.txt", mediaType: "text/plain", parameters: inQuery },
    ({ state }, { lang }) => ok(`${picture.text(game.rules.view(state), game.messages[lang].captions)}\n`),
  );
}
