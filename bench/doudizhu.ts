import { beginnerChoice } from "../scripts/doudizhu-training/opponents.ts";
import { choicesOf } from "../worker/games/doudizhu/bots/choices.ts";
import { determinizer, moveOf } from "../worker/games/doudizhu/bots/determinize.ts";
import { easyMove } from "../worker/games/doudizhu/bots/easy.ts";
import { advise } from "../worker/games/doudizhu/bots/expert.ts";
import { randomOf } from "../worker/games/doudizhu/bots/knowledge.ts";
import { referee, viewFrom } from "../worker/games/doudizhu/referee.ts";
import { type Move, parseMove } from "../worker/games/doudizhu/rules/notation.ts";
import type { View } from "../worker/games/doudizhu/schemas.ts";
import { streamsOf } from "../worker/kit/random.ts";
import type { Result } from "../worker/kit/result.ts";
import { percent, type Row, type Section } from "./table.ts";

type Bot = (view: View) => Move;

function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.code);
  return result.value;
}

const expert: Bot = (view) => advise(view).move;
const random: Bot = (view) => must(parseMove(randomOf(view).pick(view.legal).toLowerCase()));
const beginner: Bot = (view) => {
  const state = determinizer(view)();
  return moveOf(view, beginnerChoice(state, choicesOf(state.mover.split, state.previous)));
};

const MATCHES = [
  { name: "random play", opponent: random, bombs: 0, deals: 500 },
  { name: "easy", opponent: easyMove, bombs: 0, deals: 500 },
  { name: "a beginner", opponent: beginner, bombs: 0, deals: 500 },
  { name: "easy, with 6 bombs", opponent: easyMove, bombs: 6, deals: 500 },
];

/** Seat 0 is the landlord. */
function landlordWins(seed: string, bombs: number, landlord: Bot, peasant: Bot): boolean {
  let table = must(
    referee.start({ bombs, seat: 0, landlord: 0 }, streamsOf({ game: "doudizhu", edition: 1, seed }), {}),
  );
  while (table.phase !== "over") {
    const view = viewFrom(table, table.turn);
    const isForced = view.legal.length === 1 && view.previous;
    table = must(referee.apply(table, isForced ? { kind: "pass" } : (table.turn === 0 ? landlord : peasant)(view)));
  }
  return referee.status(table) === "won";
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** The two games of a deal are not independent, so the interval is taken over deals. */
function playMatch({ name, opponent, bombs, deals }: (typeof MATCHES)[number]): Row {
  const seeds = Array.from({ length: deals }, (_, deal) => `match-${deal}`);
  const asLandlord = seeds.map((seed) => Number(landlordWins(seed, bombs, expert, opponent)));
  const asPeasants = seeds.map((seed) => Number(!landlordWins(seed, bombs, opponent, expert)));
  const shares = asLandlord.map((won, deal) => (won + asPeasants[deal]) / 2);
  const share = mean(shares);
  const margin = 1.96 * Math.sqrt(mean(shares.map((other) => (other - share) ** 2)) / (deals - 1));
  const interval = `95% interval ${percent(share - margin)} to ${percent(share + margin)}`;
  return {
    measure: `Dou Dizhu expert against ${name}, ${deals} deals from both sides`,
    value: percent(share),
    beside: `${interval}; ${percent(mean(asLandlord))} as landlord, ${percent(mean(asPeasants))} as peasants`,
  };
}

const AUCTIONS = 6000;

/** Three experts bid and play. Gives the landlord's bid, the chance that it stated for it, and whether it won. */
function playAuction(seed: string): { bid: number; stated: number; won: number } {
  let table = must(referee.start({ bombs: 1, seat: 0 }, streamsOf({ game: "doudizhu", edition: 1, seed }), {}));
  let stated = 0;
  while (table.phase !== "over") {
    const view = viewFrom(table, table.turn);
    const advice = view.legal.length === 1 && view.previous ? null : advise(view);
    if (advice?.move.kind === "bid") stated = Number(advice.reason.args.chance) / 100;
    table = must(referee.apply(table, advice?.move ?? { kind: "pass" }));
  }
  return { bid: table.bid, stated, won: Number(table.hands[table.landlord ?? 0].length === 0) };
}

function calibration(): Row[] {
  const games = Array.from({ length: AUCTIONS }, (_, deal) => playAuction(`bidding-${deal}`));
  return ["any", 1, 2, 3].map((level) => {
    const some = games.filter(({ bid }) => level === "any" || bid === level);
    return {
      measure: `Dou Dizhu expert as landlord after bidding ${level}, ${some.length} deals`,
      value: percent(mean(some.map(({ won }) => won))),
      beside: `it stated ${percent(mean(some.map(({ stated }) => stated)))}`,
    };
  });
}

/** The share of games that the expert wins, and how true the chances are that it states. */
export const doudizhu: Section = () => [...MATCHES.map(playMatch), ...calibration()];
