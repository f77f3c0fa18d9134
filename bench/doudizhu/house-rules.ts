// Does the expert gain by calling, robbing and doubling by its cards? One seat at a time gives up that judgement.

import { easyMove } from "../../worker/games/doudizhu/bots/easy.ts";
import { viewFrom } from "../../worker/games/doudizhu/referee.ts";
import { type Offer, offerOf } from "../../worker/games/doudizhu/rules/auction.ts";
import { type Move, saying } from "../../worker/games/doudizhu/rules/notation.ts";
import { settle } from "../../worker/games/doudizhu/rules/stake.ts";
import type { Row } from "../table.ts";
import { after, type Bot, dealt, expert, marginOf, mean, scoresFrom } from "./games.ts";

const DEALS = 4000;
const SEATS = [0, 1, 2];

/** A seat with a habit answers every such offer alike. */
interface Habit {
  readonly offer: Offer & ("call" | "rob" | "double");
  readonly takes: boolean;
}

const HABITS: readonly Habit[] = (["call", "rob", "double"] as const).flatMap((offer) =>
  [true, false].map((takes) => ({ offer, takes })),
);

function memoised<Value>(known: Map<unknown, Value>, key: unknown, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as Value;
}

/**
 * The points that a seat loses by each habit in one deal, as the mean of the three seats: first where the others speak
 * as experts, then where they speak as `easy` does. All play the cards as experts.
 * The expert's play does not depend on what was said, so all auctions share one game for each landlord.
 */
function lossesIn(seed: string, bombs: number): number[][] {
  const start = dealt(seed, { bombs, bidding: "rob", doubling: true });
  const [calls, stakes] = [new Map<unknown, Move>(), new Map<unknown, number>()];
  const judging: Bot = (view) => memoised(calls, view.history.map(({ move }) => move).join(), () => expert(view));
  const withHabit =
    ({ offer, takes }: Habit): Bot =>
    (view) =>
      offerOf(view) === offer ? saying(takes ? offer : "pass") : judging(view);

  function scoreOf(seat: number, own: Bot, others: Bot, table = start): number {
    const view = viewFrom(table, table.turn);
    const { phase, landlord, stake, doubled } = view;
    if (phase === "bidding" || phase === "doubling")
      return scoreOf(seat, own, others, after(table, (view.seat === seat ? own : others)(view)));
    if (landlord === null) return 0;
    const won = memoised(stakes, landlord, () => scoresFrom(dealt(seed, { bombs, landlord }))[landlord] / 2);
    return settle(stake * Math.abs(won), landlord, doubled, won > 0)[seat];
  }

  return [judging, easyMove].map((others) =>
    HABITS.map((habit) =>
      mean(SEATS.map((seat) => scoreOf(seat, judging, others) - scoreOf(seat, withHabit(habit), others))),
    ),
  );
}

export function houseRules(): Row[] {
  const deals = Array.from({ length: DEALS }, (_, deal) => lossesIn(`house-${deal}`, deal % 2));
  return HABITS.map(({ offer, takes }, habit) => {
    const [amongExperts, amongEasy] = [0, 1].map((others) => {
      const losses = deals.map((deal) => deal[others][habit]);
      return `${mean(losses).toFixed(2)} ± ${marginOf(losses).toFixed(2)}`;
    });
    return {
      measure: `Dou Dizhu expert's points a deal over one that ${takes ? "always" : "never"} says ${offer}, ${DEALS} deals`,
      value: amongExperts,
      beside: `${amongEasy} if the others speak as easy does; 95% intervals`,
    };
  });
}
