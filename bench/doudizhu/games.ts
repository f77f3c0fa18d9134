import { decide } from "../../worker/games/doudizhu/bots/expert.ts";
import { referee, type Table, viewFrom } from "../../worker/games/doudizhu/referee.ts";
import { type Move, parseMove } from "../../worker/games/doudizhu/rules/notation.ts";
import type { Options, View } from "../../worker/games/doudizhu/schemas.ts";
import { streamsOf } from "../../worker/kit/random.ts";
import type { Result } from "../../worker/kit/result.ts";
import { percent, type Row } from "../table.ts";

export type Bot = (view: View) => Move;

export const expert: Bot = (view) => decide(view).move;

function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.code);
  return result.value;
}

export const moveOf = (text: string): Move => must(parseMove(text.toLowerCase()));

export const dealt = (seed: string, options: Omit<Options, "seat">): Table =>
  must(referee.start({ seat: 0, ...options }, streamsOf({ game: "doudizhu", edition: 1, seed }), {}));

export const after = (table: Table, move: Move): Table => must(referee.apply(table, move));

export const mustPass = ({ legal }: View): boolean => String(legal) === "pass";

/** Each seat's score, when the bot plays for all three to the end. */
export function scoresFrom(table: Table, bot: Bot = expert): number[] {
  if (table.scores) return table.scores;
  const view = viewFrom(table, table.turn);
  return scoresFrom(after(table, mustPass(view) ? { kind: "pass" } : bot(view)), bot);
}

export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** Half the width of the 95% interval for the mean of independent values. */
export function marginOf(values: readonly number[]): number {
  const middle = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

/** A chance that was stated, and what came of it. */
export type Claim = [stated: number, outcome: number];

/** The claims' mean outcome, beside the mean of what was stated. */
export function rowOf(what: string, claims: readonly Claim[]): Row {
  const [stated, outcomes] = [0, 1].map((place) => claims.map((claim) => claim[place]));
  return {
    measure: `${what}, ${claims.length} times`,
    value: percent(mean(outcomes)),
    beside: `it stated ${percent(mean(stated))}; 95% interval ±${percent(marginOf(outcomes))}`,
  };
}
