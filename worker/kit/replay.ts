import type { Opponents, Rules } from "./game.ts";
import { message } from "./messages/index.ts";
import type { Limits } from "./operation.ts";
import type { Puzzle } from "./puzzle.ts";
import { streamsOf } from "./random.ts";
import { badMove, forbid, ok, type Result, tooLarge } from "./result.ts";

export const MAX_MOVES = 2000;
const MAX_MOVE_LENGTH = 200;

/** A state, and the moves that led to it in canonical form. */
export interface Played<State> {
  readonly state: State;
  readonly moves: string[];
}

/** Reads a move as it was typed. The game's parser gets it in NFKC and lower case, without spaces or U+FE0F. */
export function readMove<Move, Code extends string>(
  text: string,
  parseMove: (text: string) => Result<Move, Code>,
): Result<Move, Code | "bad_move"> {
  if (text.length > MAX_MOVE_LENGTH) return badMove(message("move_too_long", { max: MAX_MOVE_LENGTH }));
  // Most moves come back as they were echoed, in printable ASCII, and normalising 2,000 of them takes a while.
  if (/^[!-~]*$/.test(text)) return parseMove(text.toLowerCase());
  const normalized = text.normalize("NFKC").toLowerCase();
  return parseMove(normalized.replace(/\s|\ufe0f/g, ""));
}

/**
 * Makes the puzzle and plays the moves on it. The first move that is refused ends the replay, and gives its index.
 *
 * @example
 * const played = replay(rules, puzzle, ["0123", "4567"]);
 * if (played.ok) rules.view(played.value.state);
 */
export function replay<Options, State, Move>(
  rules: Rules<Options, State, Move, unknown, string, string>,
  puzzle: Puzzle<Options>,
  texts: readonly string[],
  limits: Limits = {},
): Result<Played<State>> {
  if (texts.length > MAX_MOVES) return tooLarge(message("too_many_moves", { count: texts.length, max: MAX_MOVES }));
  let state: Result<State> = rules.start(puzzle.options, streamsOf(puzzle), { ...puzzle, ...limits });
  if (!state.ok) return state;
  const moves: string[] = [];
  for (const text of texts) {
    const moveIndex = moves.length;
    if (rules.status(state.value) !== "playing") return { ...forbid(message("game_over")), moveIndex };
    const before: State = state.value;
    const move: Result<Move> = readMove(text, (typed) => rules.parseMove(typed, before));
    if (!move.ok) return { ...move, moveIndex };
    state = rules.apply(before, move.value);
    if (!state.ok) return { ...state, moveIndex };
    moves.push(rules.formatMove(move.value, before));
  }
  return ok({ state: state.value, moves });
}

/** Lets a bot move for the other seats until the player is to move or the game is over. */
export function playBot<State, Move, View>(
  rules: Rules<never, State, Move, View, string, string>,
  opponents: Opponents<State, Move, View>,
  bot: string,
  played: Played<State>,
): Played<State> {
  const view = rules.status(played.state) === "playing" ? opponents.viewToMove(played.state) : null;
  if (view === null) return played;
  const move = opponents.bots[bot].move(view);
  const next = rules.apply(played.state, move);
  if (!next.ok) throw new Error(`The ${bot} bot broke a rule: ${next.code}`);
  return playBot(rules, opponents, bot, {
    state: next.value,
    moves: [...played.moves, rules.formatMove(move, played.state)],
  });
}
