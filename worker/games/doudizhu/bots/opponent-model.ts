// What a call, a rob or a double tells about a hand. The numbers are logistic regressions on the expert's own choices.
// Those choices depend on the numbers in turn, so fit them more than once after a change to the expert.
// bench/doudizhu/calls.ts checks the resulting chances on other deals.

import { ACE } from "../../../cards/cards.ts";
import { type Auction, offerOf } from "../rules/auction.ts";
import { type Hand, sizeOf } from "./hand.ts";
import { exponential } from "./network.ts";

/** What each king, ace, 2, black joker and red joker adds to a hand's strength. */
const HIGH_CARDS = [0.5, 1, 1.5, 5, 7];
const BOMB = 5.5;
/** The two jokers together count for less than their sum. */
const ROCKET = -2.5;
/** Each bomb that the deal promises is likely to be in another hand. */
const PROMISED_BOMB = -3;
/** How many plays it takes to empty 17 cards, on average. Each one takes 1 from a hand's strength. */
export const USUAL_PLAYS = 7;

/** How good 17 cards look to their owner. `plays` is the fewest that empty them. */
export function strengthOf(hand: Hand, plays: number, minBombs: number): number {
  let strength = BOMB * sizeOf(hand.fours) + ROCKET * Number(hand.hasRocket) + PROMISED_BOMB * minBombs - plays;
  for (let step = 0; step < HIGH_CARDS.length; step++) strength += HIGH_CARDS[step] * hand.count(ACE - 1 + step);
  return strength;
}

/** The log odds of taking an offer: a constant, a weight for the strength, and a weight for the chance above 50%. */
const LOG_ODDS = {
  call: [-2.5, 0.9, 1.5],
  rob: [-4.9, 0.7, 1.1],
  robBack: [-4.9, 0.5, 1],
  landlordDoubles: [-0.35, 0.2, 6.7],
  peasantDoubles: [-1.6, 0.25, 3.1],
};

function logOddsIn(auction: Auction): readonly number[] {
  const { turn, landlord, robs, waiting } = auction;
  if (landlord !== null) return turn === landlord ? LOG_ODDS.landlordDoubles : LOG_ODDS.peasantDoubles;
  if (offerOf(auction) === "call") return LOG_ODDS.call;
  return robs > 0 && waiting.length === 1 ? LOG_ODDS.robBack : LOG_ODDS.rob;
}

/**
 * The probability that the seat to speak takes its offer. `chance` is that of its side winning if all cards are known,
 * and during the bidding if it becomes landlord. It stands for what `strength` misses.
 */
export function takesOffer(auction: Auction, strength: number, chance = 0.5): number {
  const [constant, perStrength, perChance] = logOddsIn(auction);
  const odds = exponential(constant + perStrength * strength + perChance * (chance - 0.5));
  const takes = odds / (1 + odds);
  // After two passes a bot calls with any hand, and a person may or may not.
  return auction.bid === 0 && auction.waiting.length === 1 ? (1 + takes) / 2 : takes;
}
