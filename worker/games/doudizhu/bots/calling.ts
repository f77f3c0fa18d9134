// Whether the expert calls, robs and doubles: by the points that it expects, over every way the auction may go on.

import { tally } from "../../../cards/cards.ts";
import type { Message } from "../../../kit/message.ts";
import { message } from "../messages/index.ts";
import { type Auction, afterCall, auctionsIn, offerOf } from "../rules/auction.ts";
import { type Move, saying } from "../rules/notation.ts";
import { stakeOf, stakesFor } from "../rules/stake.ts";
import type { View } from "../schemas.ts";
import { pointsOf, speaksLast } from "./easy.ts";
import { opening } from "./game-state.ts";
import { Hand, sizeOf } from "./hand.ts";
import { randomOf } from "./knowledge.ts";
import { asPercent, sigmoid } from "./network.ts";
import { sampleDeal } from "./sample-deal.ts";
import { splitOf } from "./split.ts";
import { landlordsChance } from "./value-network.ts";
import { VALUE_WEIGHTS } from "./weights.ts";

/** One way in which the unseen cards may lie. Its lists are by seat. */
interface Sample {
  /** How good each hand looks to its owner, in the points of `pointsOf`. */
  readonly strengths: readonly number[];
  /** With that seat as landlord: the landlord's chance of winning. */
  readonly chances: readonly number[];
  /** With that seat as landlord: how many stakes the landlord expects from each peasant, bombs included. */
  readonly gains: readonly number[];
}

/** The value of one continuation of the auction. Each number is a weighted sum over the samples. */
interface Outlook {
  readonly points: number;
  /**
   * The weight of the samples in which the seat becomes landlord (when doubling, all), and of those that it then wins.
   */
  readonly held: number;
  readonly won: number;
}

const SAMPLES = 48;
/** The strength at which another player is as likely as not to take an offer. Each lies between the two bots' own. */
const STRENGTH_TO = { call: 7.5, rob: 10, double: 8.5 };
/** How many points another player's judgement may be off. */
const SPREAD = 1;
/**
 * A sample is rejected if a seat has called with this many points too few, but only for the first `MAX_TRIES` deals.
 */
const MAX_OVERBID = 2.5;
const MAX_TRIES = 200;
/**
 * Players judge more than high cards, so a hand that surely wins gets this many more points than one that surely loses.
 */
const WIN_CHANCE_POINTS = 3;
/** What one bomb in the winning and in the losing side's hands multiplies the stake by, on average, among experts. */
const WINNERS_BOMB = 1.47;
const LOSERS_BOMB = 1.33;

const REASONS = {
  call: { for: "worth_calling", against: "not_worth_calling" },
  rob: { for: "worth_robbing", against: "not_worth_robbing" },
  double: { for: "worth_doubling", against: "not_worth_doubling" },
} as const;

const callIn = (auction: Auction): keyof typeof REASONS => offerOf(auction) as keyof typeof REASONS;

const bombsIn = (hand: Hand): number => sizeOf(hand.fours) + Number(hand.hasRocket);

/** `Math.pow` may differ in its last bit between JavaScript engines. */
const power = (base: number, times: number): number => (times === 0 ? 1 : base * power(base, times - 1));

/** By how much the two sides' bombs are expected to multiply the stake. */
const bombFactor = (winners: number, losers: number): number =>
  power(WINNERS_BOMB, winners) * power(LOSERS_BOMB, losers);

/** After two passes a bot calls with any hand, and a person may or may not. */
const isLastChance = ({ bid, waiting }: Auction): boolean => bid === 0 && waiting.length === 1;

/** Each seat's hand by seat, and then the kitty, in deals where each hand is plausible for its seat's calls. */
function dealsFor(view: View, auctions: readonly Auction[]): Hand[][] {
  const { seat, hand, history, minBombs } = view;
  const random = randomOf(view);
  const own = tally(hand.filter((card) => !view.kitty?.includes(card)));
  const known = view.kitty ? tally(view.kitty) : undefined;
  const claims = auctions
    .slice(0, -1)
    .filter((auction, at) => auction.turn !== seat && history[at].move !== "pass" && !isLastChance(auction));
  const deals: Hand[][] = [];
  for (let tries = 0; deals.length < SAMPLES; tries++) {
    const [next, last, kitty] = sampleDeal(own, minBombs, random, known);
    const hands = [0, 1, 2].map((other) => [Hand.of(own), next, last][(other + 3 - seat) % 3]);
    const fits = (claim: Auction): boolean =>
      pointsOf(hands[claim.turn], minBombs) >= STRENGTH_TO[callIn(claim)] - MAX_OVERBID;
    if (tries >= MAX_TRIES || claims.every(fits)) deals.push([...hands, kitty]);
  }
  return deals;
}

function samplesFor(view: View, auctions: readonly Auction[]): Sample[] {
  const { landlord, minBombs } = view;
  return dealsFor(view, auctions).map((piles) => {
    const [dealt, kitty] = [piles.slice(0, 3), piles[3]];
    const splits = dealt.map(splitOf);
    const [chances, gains] = [
      [0, 0, 0],
      [0, 0, 0],
    ];
    for (const leader of landlord === null ? [0, 1, 2] : [landlord]) {
      const [full, first, second] = [dealt[leader].plus(kitty), splits[(leader + 1) % 3], splits[(leader + 2) % 3]];
      const chance = landlordsChance(VALUE_WEIGHTS, opening([splitOf(full), first, second], minBombs));
      const [bombs, against] = [bombsIn(full), bombsIn(first.hand) + bombsIn(second.hand)];
      chances[leader] = chance;
      gains[leader] = chance * bombFactor(bombs, against) - (1 - chance) * bombFactor(against, bombs);
    }
    const winChanceOf = (other: number): number =>
      landlord === null || other === landlord ? chances[other] : 1 - chances[landlord];
    const strengths = dealt.map(
      (cards, other) => pointsOf(cards, minBombs) + WIN_CHANCE_POINTS * (winChanceOf(other) - 0.5),
    );
    return { strengths, chances, gains };
  });
}

/** How likely another seat is to make this move with its hand in the sample. */
function likelihood(auction: Auction, move: string, { strengths }: Sample): number {
  const passes = sigmoid((STRENGTH_TO[callIn(auction)] - strengths[auction.turn]) / SPREAD);
  const declines = isLastChance(auction) ? passes / 2 : passes;
  return move === "pass" ? declines : 1 - declines;
}

/** The expert's call or pass, for a seat that is offered "call", "rob" or "double". */
export function expertCall(view: View): { move: Move; reason: Message } {
  const { seat, phase, history } = view;
  const auctions = auctionsIn(view);
  const samples = samplesFor(view, auctions);

  const reweighted = (weights: readonly number[], auction: Auction, move: string): readonly number[] =>
    auction.turn === seat ? weights : samples.map((sample, at) => weights[at] * likelihood(auction, move, sample));

  function settled({ landlord, doubled, bid, robs }: Auction, weights: readonly number[]): Outlook {
    let [points, held, won] = [0, 0, 0];
    if (landlord === null) return { points, held, won };
    const stakes = stakeOf({ bid, robs, bombs: 0, spring: null }) * stakesFor(seat, landlord, doubled);
    for (const [at, { chances, gains }] of samples.entries()) {
      points += weights[at] * (seat === landlord ? stakes : -stakes) * gains[landlord];
      if (phase === "bidding" && seat !== landlord) continue;
      held += weights[at];
      won += weights[at] * (seat === landlord ? chances[landlord] : 1 - chances[landlord]);
    }
    return { points, held, won };
  }

  /** Expectimax to the end of the phase: the seat takes its better move, and the others each move by their hands. */
  function outlookOf(auction: Auction, weights: readonly number[]): Outlook {
    if (auction.phase !== phase) return settled(auction, weights);
    const [no, yes] = ["pass", callIn(auction)].map((move) =>
      outlookOf(afterCall(auction, move), reweighted(weights, auction, move)),
    );
    if (auction.turn === seat) return yes.points > no.points ? yes : no;
    return { points: yes.points + no.points, held: yes.held + no.held, won: yes.won + no.won };
  }

  const even: readonly number[] = samples.map(() => 1);
  const weights = history.reduce((before, { move }, index) => reweighted(before, auctions[index], move), even);
  const now = auctions[history.length];
  const call = callIn(now);
  const [no, yes] = ["pass", call].map((move) => outlookOf(afterCall(now, move), weights));
  const chance = asPercent(yes.won / yes.held);
  if (yes.points > no.points) return { move: saying(call), reason: message(REASONS[call].for, { chance }) };
  if (speaksLast(view)) return { move: saying(call), reason: message("last_to_call", { chance }) };
  return { move: saying("pass"), reason: message(REASONS[call].against, { chance }) };
}
