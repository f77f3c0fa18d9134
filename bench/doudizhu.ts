import { beginnerChoice } from "../scripts/doudizhu-training/opponents.ts";
import { choicesOf } from "../worker/games/doudizhu/bots/choices.ts";
import { determinizer, moveOf } from "../worker/games/doudizhu/bots/determinize.ts";
import { easyMove } from "../worker/games/doudizhu/bots/easy.ts";
import { decide } from "../worker/games/doudizhu/bots/expert.ts";
import { randomOf } from "../worker/games/doudizhu/bots/knowledge.ts";
import { viewFrom } from "../worker/games/doudizhu/referee.ts";
import { calls } from "./doudizhu/calls.ts";
import { chances } from "./doudizhu/chances.ts";
import {
  after,
  type Bot,
  dealt,
  expert,
  marginOf,
  mean,
  mustPass,
  moveOf as read,
  scoresFrom,
} from "./doudizhu/games.ts";
import { houseRules } from "./doudizhu/house-rules.ts";
import { percent, type Row, type Section } from "./table.ts";

const random: Bot = (view) => read(randomOf(view).pick(view.legal));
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
const landlordWins = (seed: string, bombs: number, landlord: Bot, peasant: Bot): boolean =>
  scoresFrom(dealt(seed, { bombs, landlord: 0 }), (view) => (view.seat === 0 ? landlord : peasant)(view))[0] > 0;

/** The two games of a deal are not independent, so the interval is taken over deals. */
function playMatch({ name, opponent, bombs, deals }: (typeof MATCHES)[number]): Row {
  const seeds = Array.from({ length: deals }, (_, deal) => `match-${deal}`);
  const asLandlord = seeds.map((seed) => Number(landlordWins(seed, bombs, expert, opponent)));
  const asPeasants = seeds.map((seed) => Number(!landlordWins(seed, bombs, opponent, expert)));
  const shares = asLandlord.map((won, deal) => (won + asPeasants[deal]) / 2);
  const share = mean(shares);
  const margin = marginOf(shares);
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
  let table = dealt(seed, { bombs: 1 });
  let stated = 0;
  while (table.phase !== "over") {
    const view = viewFrom(table, table.turn);
    const advice = mustPass(view) ? null : decide(view);
    if (advice?.move.kind === "call") stated = Number(advice.reason.args.chance) / 100;
    table = after(table, advice?.move ?? { kind: "pass" });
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

/** The share of games that the expert wins, what its calls gain, and how true the chances are that it states. */
export const doudizhu: Section = () => [
  ...MATCHES.map(playMatch),
  ...calibration(),
  ...calls(),
  ...houseRules(),
  ...chances(),
];
