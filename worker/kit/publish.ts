import type { Extra, Game, Hint, Position, Solution, Tools } from "./game.ts";
import { defineOperation, type Filled, type Given, type Operation } from "./operation.ts";
import { checkParameters, type Shape, type Values } from "./parameters.ts";
import { lacksSeed, namePuzzle, type Puzzle, puzzleParameters, puzzleSchema } from "./puzzle.ts";
import { MAX_MOVES, type Played, playBot, replay } from "./replay.ts";
import { forbid, ok, type Result } from "./result.ts";
import { statusSchema } from "./schemas.ts";
import { say } from "./sentences.ts";
import { z } from "./zod.ts";

/** A game as the hosts see it: described, with its operations, and with its state and moves out of sight. */
export interface PublishedGame<Operations = Tools>
  extends Pick<Game, "id" | "title" | "summary" | "editions" | "options" | "spelledOutBy" | "drills"> {
  readonly operations: Operations;
  /** Names the puzzle that these parameters ask for, without generating it. */
  name(parameters: Values): Result<Puzzle>;
}

type Named<Options> = Options & {
  /** Any text of 1 to 64 characters. */
  seed?: string | null;
  /** Which generator makes the puzzle. The default is 1, forever. */
  edition?: number;
};
type IfAny<Feature, Then> = [Feature] extends [never] ? unknown : Then;

export type StandardOperations<Input, Answer, OwnHint, OwnSolution, Bot, Code extends string> = {
  /** The puzzle after the moves, if there are any. */
  position: Operation<Input & { moves?: readonly string[] }, Answer, Code>;
  /** Verifies the moves from the start, and gives the position that they reach. */
  play: Operation<Input & { moves: readonly string[] } & IfAny<Bot, { bot?: Bot }>, Answer, Code>;
  /** The position as an SVG document. */
  svg: Operation<Input & { moves?: readonly string[] }, string, Code>;
  /** The position as plain text. */
  text: Operation<Input & { moves?: readonly string[] }, string, Code>;
} & IfAny<
  OwnHint,
  {
    /** A good next move, and why. */
    hint: Operation<Input & { moves: readonly string[] }, OwnHint, Code>;
  }
> &
  IfAny<
    OwnSolution,
    {
      /** Moves that win from the start. */
      solution: Operation<Input, OwnSolution, Code>;
    }
  >;

const EXAMPLE_SEED = "banana";
const moveList = z.array(z.string());
const movesInQuery = moveList.default([]).describe("The moves so far, separated by commas.");
const movesInBody = moveList.describe(`The moves so far, in order, at most ${MAX_MOVES}.`);

type Reached = Played<unknown> & { puzzle: Puzzle };

function reach(game: Game, input: Values, given: Values): Result<Reached> {
  const puzzle = namePuzzle(game, input, given);
  if (!puzzle.ok) return puzzle;
  const played = replay(game.rules, puzzle.value, (input.moves as string[] | undefined) ?? []);
  if (!played.ok) return played;
  const { opponents } = game;
  const withBot = opponents && typeof input.bot === "string" && playBot(game.rules, opponents, input.bot, played.value);
  return ok({ ...(withBot || played.value), puzzle: puzzle.value });
}

function standardOperations(game: Game): Tools {
  const { rules, picture, hint, solution, opponents, codes, title } = game;
  const parameters = puzzleParameters(game);
  const example = { seed: EXAMPLE_SEED, moves: [...game.exampleMoves] };
  const forbidden = [...(codes.start ?? []), "bad_move", "game_over", ...codes.move];
  const replayCodes = { oversized: ["too_large"], forbidden };
  const byQuery = { parameters: { ...parameters, moves: movesInQuery }, codes: replayCodes, example };
  const byBody = { parameters, body: { moves: movesInBody }, codes: replayCodes, example };

  const from =
    <Answer>(answer: (reached: Reached) => Result<Answer>) =>
    (input: Values, given: Values): Result<Answer> => {
      const reached = reach(game, input, given);
      return reached.ok ? answer(reached.value) : reached;
    };

  const position = {
    answer: puzzleSchema(game).extend({
      moves: moveList.describe("In canonical form."),
      status: statusSchema,
      view: game.viewSchema,
    }),
    run: from(({ puzzle, moves, state }) =>
      ok({ ...puzzle, moves, status: rules.status(state), view: rules.view(state) }),
    ),
  };

  const drawing = (kind: string, path: string, mediaType: string, draw: (view: unknown) => string): Operation =>
    defineOperation({
      ...byQuery,
      summary: `Draw a position of ${title} as ${kind}`,
      path,
      mediaType,
      answer: z.string(),
      run: from(({ state }) => ok(`${draw(rules.view(state))}\n`)),
    });

  const hinting = ({ schema, find }: Extra<unknown, Hint>): Operation =>
    defineOperation({
      ...byBody,
      summary: `Get a good next move in ${title}, and why`,
      codes: { ...replayCodes, forbidden: [...new Set([...forbidden, ...(codes.hint ?? [])])] },
      answer: schema,
      run: from(({ state }) => (rules.status(state) === "playing" ? find(state) : forbid(say("game_over")))),
    });

  const solving = ({ schema, find }: Extra<unknown, Solution>): Operation =>
    defineOperation({
      summary: `Get moves that win a puzzle of ${title}`,
      parameters,
      codes: { forbidden: codes.start },
      example: { seed: EXAMPLE_SEED },
      answer: schema,
      run: from(({ state }) => find(state)),
    });

  const bot = opponents && {
    bot: z
      .enum(Object.keys(opponents.bots))
      .optional()
      .describe("Who moves for the other seats, until it is the player's turn. Without it the server only referees."),
  };

  return {
    position: defineOperation({
      ...byQuery,
      ...position,
      summary: `Get a puzzle of ${title}, or a position in it`,
      description: "With neither a seed nor moves, the server draws a seed.",
      path: "",
      wantsSeed: (given) => lacksSeed(game, given) && !(Array.isArray(given.moves) && given.moves.length > 0),
    }),
    play: defineOperation({
      ...byBody,
      ...position,
      summary: `Verify moves in ${title}`,
      body: { ...byBody.body, ...bot } as Shape,
    }),
    ...(hint && { hint: hinting(hint) }),
    ...(solution && { solution: solving(solution) }),
    svg: drawing("a picture", "/board.svg", "image/svg+xml", picture.svg),
    text: drawing("text", "/board.txt", "text/plain", picture.text),
  };
}

/**
 * Makes a game's operations: `position`, `play`, `svg` and `text`, then `hint`, `solution` and tools where it has them.
 *
 * @example
 * export const bulls = publish({ id: "bulls", title: "Bulls and Cows", options, rules, … });
 * bulls.operations.play.call({ seed: "banana" }, { moves: ["0123"] });
 */
export function publish<
  Fields extends Shape,
  State,
  Move,
  View,
  const Code extends string,
  Options = Filled<Fields>,
  OwnHint extends Hint = never,
  OwnSolution extends Solution = never,
  Bot extends string = never,
  OwnTools extends Tools = Record<never, never>,
>(
  definition: Game<Fields, Options, State, Move, View, OwnHint, OwnSolution, Bot, OwnTools, Code>,
): PublishedGame<
  StandardOperations<Named<Given<Fields>>, Position<Options, View>, OwnHint, OwnSolution, Bot, Code> & OwnTools
> {
  // The operations treat state, moves and options as opaque, so they are written once, for any game.
  const game = definition as unknown as Game;
  const { id, title, summary, editions, options, spelledOutBy, drills } = game;
  const parameters = puzzleParameters(game);
  return {
    id,
    title,
    summary,
    editions,
    options,
    spelledOutBy,
    drills,
    operations: { ...standardOperations(game), ...game.tools } as never,
    name(given) {
      const input = checkParameters(parameters, given);
      return input.ok ? namePuzzle(game, input.value, given) : input;
    },
  };
}
