// Whether the expert calls, robs and doubles: by the points that it expects, over every way the auction may go on.

import { tally } from "../../../cards/cards.ts";
import type { Message } from "../../../kit/message.ts";
import type { Random } from "../../../kit/random.ts";
import { message } from "../messages/index.ts";
import { type Auction, afterCall, auctionsIn, offerOf } from "../rules/auction.ts";
import { type Move, saying } from "../rules/notation.ts";
import { stakeOf, stakesFor } from "../rules/stake.ts";
import type { View } from "../schemas.ts";
import { speaksLast } from "./easy.ts";
import { opening } from "./game-state.ts";
import { Hand, sizeOf } from "./hand.ts";
import { randomOf } from "./knowledge.ts";
import { asPercent } from "./network.ts";
import { strengthOf, takesOffer, USUAL_PLAYS } from "./opponent-model.ts";
import { sampleDeal } from "./sample-deal.ts";
import { splitOf } from "./split.ts";
import { landlordsChance } from "./value-network.ts";
import { VALUE_WEIGHTS } from "./weights.ts";

/** One way in which the unseen cards may lie. Its lists are by seat. */
interface Sample {
  /** Makes up for how seldom such a deal is kept. */
  readonly weight: number;
  /** As `strengthOf` gives them. */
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
/** How many deals the samples are picked from, after another seat has called or doubled, and after one has robbed. */
const DEALS_AFTER_CALL = 128;
const DEALS_AFTER_ROB = 512;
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

/** `piles` is each seat's hand, and then the kitty. */
function evaluate({ landlord, minBombs }: View, piles: readonly Hand[], weight: number): Sample {
  const [splits, kitty] = [piles.slice(0, 3).map(splitOf), piles[3]];
  const chances = [0, 0, 0];
  const gains = [0, 0, 0];
  for (const leader of landlord === null ? [0, 1, 2] : [landlord]) {
    const [full, first, second] = [piles[leader].plus(kitty), splits[(leader + 1) % 3], splits[(leader + 2) % 3]];
    const chance = landlordsChance(VALUE_WEIGHTS, opening([splitOf(full), first, second], minBombs));
    const [bombs, against] = [bombsIn(full), bombsIn(first.hand) + bombsIn(second.hand)];
    chances[leader] = chance;
    gains[leader] = chance * bombFactor(bombs, against) - (1 - chance) * bombFactor(against, bombs);
  }
  return { weight, strengths: splits.map(({ hand, plays }) => strengthOf(hand, plays, minBombs)), chances, gains };
}

/**
 * Importance sampling. Few deals fit a rob, and the value network is slow. So this deals the unseen cards many times,
 * and keeps each deal in proportion to a quick estimate of how well it fits the other seats' calls.
 */
function samplesFor(view: View, auctions: readonly Auction[], random: Random): Sample[] {
  const { seat, hand, history, minBombs } = view;
  const own = tally(hand.filter((card) => !view.kitty?.includes(card)));
  const [ownHand, known] = [Hand.of(own), view.kitty ? tally(view.kitty) : undefined];
  const calls = auctions.slice(0, -1).filter(({ turn }, at) => turn !== seat && history[at].move !== "pass");
  const isRobbed = calls.some((auction) => callIn(auction) === "rob");
  const count = isRobbed ? DEALS_AFTER_ROB : calls.length > 0 ? DEALS_AFTER_CALL : SAMPLES;
  const deals = Array.from({ length: count }, () => {
    const [next, last, kitty] = sampleDeal(own, minBombs, random, known);
    const piles = [ownHand, ownHand, ownHand, kitty];
    piles[(seat + 1) % 3] = next;
    piles[(seat + 2) % 3] = last;
    let fit = 1;
    for (const call of calls) fit *= takesOffer(call, strengthOf(piles[call.turn], USUAL_PLAYS, minBombs));
    return { piles, fit };
  });

  // Systematic sampling: a deal is kept whenever the shares so far pass another whole number.
  const total = deals.reduce((sum, { fit }) => sum + fit, 0);
  const samples: Sample[] = [];
  let shares = 0.5;
  for (const { piles, fit } of deals) {
    const share = Math.min((SAMPLES * fit) / total, 1);
    shares += share;
    if (shares >= samples.length + 1) samples.push(evaluate(view, piles, 1 / share));
  }
  return samples;
}

/** A seat's chance of winning: on its side, or as landlord while there is none. */
const chanceOf = (seat: number, landlord: number | null, { chances }: Sample): number =>
  landlord === null || seat === landlord ? chances[seat] : 1 - chances[landlord];

/** How likely another seat is to make this move with its hand in the sample. */
function likelihood(auction: Auction, move: string, sample: Sample): number {
  const { turn, landlord } = auction;
  const takes = takesOffer(auction, sample.strengths[turn], chanceOf(turn, landlord, sample));
  return move === "pass" ? 1 - takes : takes;
}

/** By one set of samples: whether taking the offer earns more than a pass, and the chance of winning after it. */
function appraise(view: View, auctions: readonly Auction[], random: Random): { pays: boolean; chance: number } {
  const { seat, phase, history } = view;
  const samples = samplesFor(view, auctions, random);

  const reweighted = (weights: readonly number[], auction: Auction, move: string): readonly number[] =>
    auction.turn === seat ? weights : samples.map((sample, at) => weights[at] * likelihood(auction, move, sample));

  function settled({ landlord, doubled, bid, robs }: Auction, weights: readonly number[]): Outlook {
    let [points, held, won] = [0, 0, 0];
    if (landlord === null) return { points, held, won };
    const stakes = stakeOf({ bid, robs, bombs: 0, spring: null }) * stakesFor(seat, landlord, doubled);
    for (const [at, sample] of samples.entries()) {
      points += weights[at] * (seat === landlord ? stakes : -stakes) * sample.gains[landlord];
      if (phase === "bidding" && seat !== landlord) continue;
      held += weights[at];
      won += weights[at] * chanceOf(seat, landlord, sample);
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

  const drawn: readonly number[] = samples.map(({ weight }) => weight);
  const weights = history.reduce((before, { move }, index) => reweighted(before, auctions[index], move), drawn);
  const now = auctions[history.length];
  const [no, yes] = ["pass", callIn(now)].map((move) => outlookOf(afterCall(now, move), weights));
  return { pays: yes.points > no.points, chance: asPercent(yes.won / yes.held) };
}

/** The expert's call or pass, for a seat that is offered "call", "rob" or "double". */
export function expertCall(view: View): { move: Move; reason: Message } {
  const [auctions, random] = [auctionsIn(view), randomOf(view)];
  const now = auctions[view.history.length];
  const call = callIn(now);
  const first = appraise(view, auctions, random);
  // Few hands are good enough to rob, or to raise the stake after a rob, so a hand that seems so has often only had
  // lucky samples. A second set must agree, and gives the chance.
  const isInDoubt = first.pays && (call === "rob" || now.robs > 0);
  const { pays, chance } = isInDoubt ? appraise(view, auctions, random) : first;
  if (pays) return { move: saying(call), reason: message(REASONS[call].for, { chance }) };
  if (speaksLast(view)) return { move: saying(call), reason: message("last_to_call", { chance }) };
  return { move: saying("pass"), reason: message(REASONS[call].against, { chance }) };
}
