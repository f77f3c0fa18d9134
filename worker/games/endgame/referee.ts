import type { PlayCode } from "../../cards/judge.ts";
import type { Rules, StartContext, Status } from "../../kit/game.ts";
import { forbid, ok, type Refusal, type Result, withCause } from "../../kit/result.ts";
import { defend } from "./defender.ts";
import { generate } from "./generate/generate.ts";
import { message } from "./messages/index.ts";
import { judge, statusOf, type Table, viewOf, withMove } from "./rules/judge.ts";
import { type CustomEndgame, PASS, parseMove } from "./rules/notation.ts";
import type { Options, View } from "./schemas.ts";
import { after, goingOut, type Move, Solver, type Turn } from "./solver/solver.ts";

/** Up to this many cards a side, every endgame is solved to the end, so its answer never rests on a count of steps. */
const ALWAYS_SOLVED = 8;
/** How many steps an HTTP request may spend to find that an endgame can be won. */
export const REQUEST_STEPS = 40_000;
/** The further steps for its moves and its hint. The two together are what 10 ms of CPU allow. */
const MOVE_STEPS = 30_000;
/** The steps for a whole call of the library or the command line. */
export const MOST_STEPS = 50_000_000;

export const UNBOUNDED: StartContext = { maxSteps: Number.POSITIVE_INFINITY };

export interface State {
  readonly table: Table;
  /** One for the whole replay, which spends one budget of steps. */
  readonly solver: Solver;
  /** The table as the solver knows it. */
  readonly turn: Turn;
  /** The index of the move that threw the win away, if one did. */
  readonly mistake: number | null;
  /** The refusal to give once the steps have run out. */
  readonly tooHard: Refusal<"too_hard">;
}

export const moveText = (move: Move): string => move?.ranks ?? PASS;

/** The value, unless the solver ran out of steps while computing it. */
export const unlessTooHard = <Value>({ solver, tooHard }: State, value: Value): Result<Value, "too_hard"> =>
  solver.gaveUp ? tooHard : ok(value);

function begin(hands: readonly string[], previous: string | undefined, bound: StartContext): State {
  const [[hand, against], { link = "", isRequest, maxSteps = MOST_STEPS }] = [hands, bound];
  const solver = new Solver(hand, against, isRequest ? REQUEST_STEPS : maxSteps, previous);
  const tooHard = forbid(
    isRequest ? message("too_hard", { link }) : withCause("too_hard", message("too_many_steps", { max: maxSteps })),
  );
  const table = { hand, against, history: [], previous: previous ?? null };
  return { table, solver, turn: solver.first, mistake: null, tooHard };
}

function apply(state: State, text: string): Result<State, PlayCode | "too_hard"> {
  const { table, solver, turn, mistake } = state;
  const played = judge(table, text);
  if (!played.ok) return played;
  const next = after(turn, turn.hand.plays.find(({ ranks }) => ranks === text) ?? null);
  if (next.other.isEmpty) return ok({ ...state, table: played.value, turn: next });
  const answer = defend(solver, next);
  return unlessTooHard(state, {
    ...state,
    table: withMove(played.value, { by: "defender", move: moveText(answer) }),
    turn: after(next, answer),
    mistake: mistake ?? (solver.winsWith(next, answer) ? table.history.length / 2 : null),
  });
}

/** Starts a custom endgame. The bound on steps applies only if a hand has more than `ALWAYS_SOLVED` cards. */
export function startCustom(
  { hands, previous }: CustomEndgame,
  bound: StartContext,
): Result<State, "no_solution" | "too_hard"> {
  const sides = hands.split("-");
  const state = begin(sides, previous, sides.some(({ length }) => length > ALWAYS_SOLVED) ? bound : UNBOUNDED);
  const { solver, turn } = state;
  const wins = goingOut(turn) ? ok(true) : unlessTooHard(state, solver.wins(turn));
  if (!wins.ok) return wins;
  // Otherwise an endgame that takes nearly all the steps to open would have none left for its moves.
  if (bound.isRequest) solver.steps += MOVE_STEPS;
  return wins.value ? ok(state) : forbid(message("no_solution"));
}

/** The rules without `start`, so that a browser that solves a custom endgame need not load the table. */
export const rulesAfterStart = {
  parseMove,
  formatMove: (move: string): string => move,
  apply,
  status: ({ table }: State): Status => statusOf(table),
  view: ({ table }: State): View => viewOf(table),
};

export const referee: Rules<Options, State, string, View, PlayCode | "too_hard", "no_solution" | "too_hard"> = {
  start: (options, streams, setting) =>
    options.hands === undefined
      ? ok(begin(generate(options.level, streams, setting), undefined, UNBOUNDED))
      : startCustom(options, setting),
  ...rulesAfterStart,
};
