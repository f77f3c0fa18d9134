import type { Extra, Game, Solution, Tools } from "./game.ts";
import { message } from "./messages/index.ts";
import {
  type DrawsSeed,
  defineOperation,
  drawingSeed,
  type Given,
  type InLanguage,
  type Operation,
} from "./operation.ts";
import type { FieldSchemas, Values } from "./parameters.ts";
import { toPng } from "./picture/png.ts";
import { type Scene, withLabels } from "./picture/scene.ts";
import { THEMES, type Theme, toSvg } from "./picture/svg.ts";
import { lacksSeed, namePuzzle, type Puzzle, puzzleParameters, puzzleSchema } from "./puzzle.ts";
import { MAX_MOVES, type Played, playBot, replay } from "./replay.ts";
import { forbid, ok, type Result } from "./result.ts";
import { statusSchema } from "./schemas.ts";
import * as z from "./zod.ts";

type IfAny<Feature, Then> = [Feature] extends [never] ? unknown : Then;

export type StandardOperations<
  Input,
  Answer,
  OwnHint,
  OwnSolution,
  Bot,
  Code extends string,
  HintFields extends FieldSchemas,
> = {
  /** The puzzle after the moves, if there are any. */
  position: Operation<Input & { moves?: readonly string[] }, Answer, Code, never> & DrawsSeed;
  /** Verifies the moves from the start, and gives the position that they reach. */
  play: Operation<
    Input & { moves: readonly string[] } & IfAny<Bot, { bot?: Bot }>,
    Answer,
    Code,
    "moves" | keyof IfAny<Bot, { bot: Bot }>
  >;
  /** The position as an SVG document. */
  svg: Operation<Input & { moves?: readonly string[]; labels?: boolean; theme?: Theme }, string, Code, never>;
  /** The position as a PNG file. */
  png: Operation<Input & { moves?: readonly string[]; labels?: boolean }, Uint8Array<ArrayBuffer>, Code, never>;
  /** The position as plain text. */
  text: Operation<Input & { moves?: readonly string[] }, string, Code, never>;
} & IfAny<
  OwnHint,
  {
    /** A good next move, and why. */
    hint: Operation<
      Input & { moves: readonly string[] } & IfAny<keyof HintFields, Given<HintFields>>,
      OwnHint,
      Code,
      "moves" | (keyof HintFields & string)
    >;
  }
> &
  IfAny<
    OwnSolution,
    {
      /** Moves that win from the start. */
      solution: Operation<Input, OwnSolution, Code, never>;
    }
  >;

const EXAMPLE_SEED = "banana";
const moveList = z.array(z.string());
const movesInQuery = moveList.default([]).describe("The moves so far, separated by commas.");
const movesInBody = moveList.describe(`The moves so far, in order, at most ${MAX_MOVES}.`);
const labels = z.boolean().default(false).describe("Numbers the rows and columns, where moves name cells.");
const theme = z.enum(THEMES).optional().describe("The picture's colours. Without it they follow the reader's theme.");

type Input = Values & Required<InLanguage>;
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

/** The operations that come of a game's rules. Each is one replay and a last step. */
export function standardOperations(game: Game): Tools {
  const { rules, picture, hint, solution, opponents, codes, messages } = game;
  const title = game.title.en;
  const parameters = puzzleParameters(game);
  const example = { seed: EXAMPLE_SEED, moves: [...game.exampleMoves] };
  const forbidden = [...(codes.start ?? []), "bad_move", "game_over", ...codes.move];
  const replayCodes = { oversized: ["too_large"], forbidden };
  const byQuery = { parameters: { ...parameters, moves: movesInQuery }, codes: replayCodes, example };
  const byBody = { parameters, body: { moves: movesInBody }, codes: replayCodes, example };

  const from =
    <Answer>(answer: (reached: Reached, input: Input) => Result<Answer>) =>
    (input: Input, given: Values): Result<Answer> => {
      const reached = reach(game, input, given);
      return reached.ok ? answer(reached.value, input) : reached;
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

  const drawing = <Drawn>(
    {
      kind,
      more,
      ...format
    }: { kind: string; more?: FieldSchemas; path: string; mediaType: string; answer: z.ZodType<Drawn> },
    draw: (view: unknown, input: Input) => Drawn,
  ): Operation =>
    defineOperation({
      ...byQuery,
      ...format,
      summary: `Draw a position of ${title} as ${kind}`,
      parameters: { ...byQuery.parameters, ...more },
      run: from(({ state }, input) => ok(draw(rules.view(state), input))),
    });

  const sceneOf = (view: unknown, input: Input): Scene => {
    const scene = picture.scene(view, messages[input.lang].captions);
    return input.labels ? withLabels(scene) : scene;
  };

  const hinting = ({ schema, fields, find }: NonNullable<Game["hint"]>): Operation =>
    defineOperation({
      ...byBody,
      summary: `Get a good next move in ${title}, and why`,
      body: { ...byBody.body, ...fields } as FieldSchemas,
      answer: schema,
      run: from(({ state }, input) =>
        rules.status(state) === "playing" ? find(state, input) : forbid(message("game_over")),
      ),
    });

  const solving = ({ schema, find }: Extra<unknown, Solution>): Operation =>
    defineOperation({
      summary: `Get moves that win a puzzle of ${title}`,
      parameters,
      codes: { forbidden: codes.start },
      example: { seed: EXAMPLE_SEED },
      answer: schema,
      run: from(({ state }, input) => find(state, input)),
    });

  const bot = opponents && {
    bot: z
      .enum(Object.keys(opponents.bots))
      .optional()
      .describe("Who moves for the other seats, until it is the player's turn. Without it the server only referees."),
  };

  return {
    position: drawingSeed(
      defineOperation({
        ...byQuery,
        ...position,
        summary: `Get a puzzle of ${title}, or a position in it`,
        description: "With neither a seed nor moves, the server draws a seed.",
        path: "",
      }),
      (given) => lacksSeed(game, given) && !(Array.isArray(given.moves) && given.moves.length > 0),
    ),
    play: defineOperation({
      ...byBody,
      ...position,
      summary: `Verify moves in ${title}`,
      body: { ...byBody.body, ...bot } as FieldSchemas,
    }),
    ...(hint && { hint: hinting(hint) }),
    ...(solution && { solution: solving(solution) }),
    svg: drawing(
      { kind: "SVG", more: { labels, theme }, path: "/board.svg", mediaType: "image/svg+xml", answer: z.string() },
      (view, input) => `${toSvg(sceneOf(view, input), input.theme as Theme | undefined)}\n`,
    ),
    png: drawing(
      { kind: "PNG", more: { labels }, path: "/board.png", mediaType: "image/png", answer: z.instanceof(Uint8Array) },
      (view, input) => toPng(sceneOf(view, input), picture.sheets),
    ),
    text: drawing(
      { kind: "text", path: "/board.txt", mediaType: "text/plain", answer: z.string() },
      (view, { lang }) => `${picture.text(view, messages[lang].captions)}\n`,
    ),
  };
}
