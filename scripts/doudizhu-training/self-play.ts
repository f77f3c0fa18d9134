import { tally } from "../../worker/cards/cards.ts";
import { type Choice, choicesOf } from "../../worker/games/doudizhu/bots/choices.ts";
import { after, goesOut, LANDLORD, opening, type World } from "../../worker/games/doudizhu/bots/game-state.ts";
import { Hand } from "../../worker/games/doudizhu/bots/hand.ts";
import { Features } from "../../worker/games/doudizhu/bots/network.ts";
import {
  describeChoice,
  describeTable,
  headOf,
  INSTINCT_SIZE,
  scoreChoices,
  sensibleChoices,
  unseenIn,
} from "../../worker/games/doudizhu/bots/policy-network.ts";
import { splitOf } from "../../worker/games/doudizhu/bots/split.ts";
import {
  describeWorld,
  landlordsChance,
  OUTLOOK_SIZE,
  outlookHead,
} from "../../worker/games/doudizhu/bots/value-network.ts";
import { dealCards } from "../../worker/games/doudizhu/generate.ts";
import type { Random } from "../../worker/kit/random.ts";
import { Learner } from "./learner.ts";
import { RIVALS } from "./opponents.ts";

/** A move of the instinct, with the odds that it gave each choice, and the landlord's chance before it. */
interface Decision {
  world: World;
  choices: Choice[];
  odds: number[];
  chosen: number;
  chance: number;
}

/** How much of a move's credit comes from later moves' outlooks, rather than from the next one alone. */
const PATIENCE = 0.7;
/** A reward for staying undecided, so that rare moves keep being tried. */
const CURIOSITY = 0.004;
const BOMBS = [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 5, 8, 10];

/** One deal, with each seat as landlord in turn. */
function openings(bombs: number, random: Random): World[] {
  const { hands, kitty } = dealCards(bombs, () => random);
  const [dealt, taken] = [hands.map((cards) => Hand.of(tally(cards))), Hand.of(tally(kitty))];
  return dealt.map((hand, seat) =>
    opening([hand.plus(taken), dealt[(seat + 1) % 3], dealt[(seat + 2) % 3]].map(splitOf), bombs),
  );
}

/**
 * Teaches both networks by actor and critic: the instinct plays, the outlook learns who wins, and a move becomes
 * likelier by as much as it improved the outlook for its side.
 */
export class SelfPlay {
  readonly instinct: Learner;
  readonly outlook: Learner;
  readonly #random: Random;
  readonly #features = new Features();

  constructor(random: Random) {
    this.#random = random;
    this.instinct = new Learner(INSTINCT_SIZE, random);
    this.outlook = new Learner(OUTLOOK_SIZE, random);
  }

  /** Plays three games on each deal, then adjusts the weights. */
  practise(deals: number, rate: number): void {
    for (let deal = 0; deal < deals; deal++) {
      for (const world of openings(this.#random.pick(BOMBS), this.#random)) this.#play(world);
    }
    this.instinct.step(rate);
    this.outlook.step(rate / 2);
  }

  #decide(world: World, choices: Choice[]): Decision {
    const scores = scoreChoices(this.instinct.weights, world, choices);
    const top = Math.max(...scores);
    const shares = scores.map((score) => Math.exp(score - top));
    const total = shares.reduce((sum, share) => sum + share);
    let ticket = (this.#random.next() / 2 ** 32) * total;
    let chosen = 0;
    while (chosen < shares.length - 1 && ticket >= shares[chosen]) ticket -= shares[chosen++];
    const odds = shares.map((share) => share / total);
    return { world, choices, odds, chosen, chance: landlordsChance(this.outlook.weights, world) };
  }

  #play(start: World): void {
    const rival = this.#random.pick(RIVALS);
    const rivalIsLandlord = this.#random.below(2) === 0;
    const decisions: Decision[] = [];
    for (let world = start; ; ) {
      const isRival = rival && rivalIsLandlord === (world.role === LANDLORD);
      const choices = isRival ? choicesOf(world.mover.split, world.previous) : sensibleChoices(world);
      let choice = choices[0];
      if (choices.length > 1 && isRival) choice = rival(world, choices, this.#random);
      else if (choices.length > 1) {
        const decision = this.#decide(world, choices);
        decisions.push(decision);
        choice = choices[decision.chosen];
      }
      if (goesOut(choice)) return void this.#review(decisions, Number(world.role === LANDLORD), rival === null);
      world = after(world, choice);
    }
  }

  /** The outlook learns only from games between equals, which is what the bidding and the search need of it. */
  #review(decisions: Decision[], result: number, amongEquals: boolean): void {
    const features = this.#features;
    let target = result;
    for (const decision of decisions.reverse()) {
      const { world, chance } = decision;
      const surprise = target - chance;
      this.#reinforce(decision, world.role === LANDLORD ? surprise : -surprise);
      if (amongEquals) {
        features.length = 0;
        describeWorld(features, world);
        this.outlook.nudge(features, outlookHead(world), surprise);
      }
      target = chance + PATIENCE * surprise;
    }
  }

  #reinforce({ world, choices, odds, chosen }: Decision, gain: number): void {
    const features = this.#features;
    const unseen = unseenIn(world);
    const terms = odds.map((share) => -share * Math.log(share + 1e-12));
    const entropy = terms.reduce((sum, term) => sum + term);
    for (let index = 0; index < choices.length; index++) {
      const wish = gain * (Number(index === chosen) - odds[index]) + CURIOSITY * (terms[index] - odds[index] * entropy);
      // Most wishes are tiny. Granting a few of those in full is as good on average, and much faster.
      const size = Math.max(Math.abs(wish), 0.01);
      if ((this.#random.next() / 2 ** 32) * size >= Math.abs(wish)) continue;
      features.length = 0;
      describeTable(features, world, unseen);
      describeChoice(features, world, unseen, choices[index]);
      this.instinct.nudge(features, headOf(world), Math.sign(wish) * size);
    }
  }
}
