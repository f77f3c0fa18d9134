import type { PlayCode } from "../../cards/judge.ts";
import type { Rules, Status } from "../../kit/game.ts";
import { forbid, ok, type Result } from "../../kit/result.ts";
import { defend } from "./defender.ts";
import { generate } from "./generate/generate.ts";
import { message } from "./messages/index.ts";
import { judge, statusOf, type Table, viewOf, withEntry } from "./rules/judge.ts";
import { PASS, parseMove } from "./rules/notation.ts";
import type { Options, View } from "./schemas.ts";
import { after, MOST_STEPS, type Move, Solver, type Turn } from "./solver/solver.ts";

/** Up to this many cards a side, every endgame is solved to the end, so its answer never rests on a count of steps. */
const ALWAYS_SOLVED = 8;

export interface State {
  readonly table: Table;
  /** One for the whole replay, which spends one budget of steps. */
  readonly solver: Solver;
  /** The table as the solver knows it. */
  readonly turn: Turn;
  /** The index of the move that threw the win away, if one did. */
  readonly mistake: number | null;
}

export const textOf = (move: Move): string => move?.ranks ?? PASS;

/** What was worked out with the solver, unless it ran out of steps on the way. */
export const unlessTooHard = <Value>(solver: Solver, value: Value): Result<Value, "too_hard"> =>
  solver.gaveUp ? forbid(message("too_hard")) : ok(value);

function begin([hand, against]: readonly string[], steps?: number): State {
  const solver = new Solver(hand, against, steps);
  return { table: { hand, against, history: [], previous: null }, solver, turn: solver.first, mistake: null };
}

function apply({ table, solver, turn, mistake }: State, text: string): Result<State, PlayCode | "too_hard"> {
  const played = judge(table, text);
  if (!played.ok) return played;
  const next = after(turn, turn.hand.plays.find(({ ranks }) => ranks === text) ?? null);
  if (next.other.isEmpty) return ok({ table: played.value, solver, turn: next, mistake });
  const answer = defend(solver, next);
  return unlessTooHard(solver, {
    table: withEntry(played.value, { by: "defender", move: textOf(answer) }),
    solver,
    turn: after(next, answer),
    mistake: mistake ?? (solver.wins(next) ? table.history.length / 2 : null),
  });
}

/** An endgame of one's own, as canonical `hands`. The solver has this many steps if a hand is large. */
export function startCustom(text: string, steps: number): Result<State, "no_solution" | "too_hard"> {
  const hands = text.split("-");
  const state = begin(hands, hands.some(({ length }) => length > ALWAYS_SOLVED) ? steps : undefined);
  const wins = unlessTooHard(state.solver, state.solver.wins(state.turn));
  if (!wins.ok) return wins;
  return wins.value ? ok(state) : forbid(message("no_solution"));
}

/** The rules but for `start`, so that a browser that solves a custom endgame need not load the table. */
export const refereeing = {
  parseMove,
  formatMove: (move: string): string => move,
  apply,
  status: ({ table }: State): Status => statusOf(table),
  view: ({ table }: State): View => viewOf(table),
};

export const referee: Rules<Options, State, string, View, PlayCode | "too_hard", "no_solution" | "too_hard"> = {
  start: ({ level, hands }, streams) =>
    hands === undefined ? ok(begin(generate(level, streams))) : startCustom(hands, MOST_STEPS),
  ...refereeing,
};
