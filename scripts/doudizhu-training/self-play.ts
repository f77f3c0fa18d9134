import { tally } from "../../worker/cards/cards.ts";
import { type Choice, choicesOf } from "../../worker/games/doudizhu/bots/choices.ts";
import { after, type GameState, goesOut, LANDLORD, opening } from "../../worker/games/doudizhu/bots/game-state.ts";
import { Hand } from "../../worker/games/doudizhu/bots/hand.ts";
import { Features } from "../../worker/games/doudizhu/bots/network.ts";
import {
  describeChoice,
  describeTable,
  POLICY_SIZE,
  policyHead,
  prunedChoices,
  scoreChoices,
  unseenIn,
} from "../../worker/games/doudizhu/bots/policy-network.ts";
import { splitOf } from "../../worker/games/doudizhu/bots/split.ts";
import {
  chanceAfter,
  describeState,
  landlordsChance,
  stanceOf,
  VALUE_SIZE,
} from "../../worker/games/doudizhu/bots/value-network.ts";
import { dealCards } from "../../worker/games/doudizhu/generate.ts";
import type { Random } from "../../worker/kit/random.ts";
import { Learner } from "./learner.ts";
import { drawOpponent } from "./opponents.ts";

/** A move drawn from the policy. All chances are the landlord's. */
interface Decision {
  state: GameState;
  choices: Choice[];
  scores: number[];
  probabilities: number[];
  chosen: number;
  chance: number;
  /** The chance after each choice. It is `chance` for an unlikely one, and for all if the policy has no doubt. */
  outcomes: number[];
}

/** The λ of TD(λ): 0 takes a move's target from the next value alone, and 1 from the game's result alone. */
const LAMBDA = 0.7;
/** The weight of the policy's entropy in the objective. A logit of 1 comes to stand for this much chance of winning. */
const ENTROPY_BONUS = 0.01;
/** How far the rest of the game corrects the value of the move that was played. More is truer, and noisier. */
const HINDSIGHT = 0.5;
/** A choice less likely than this is not worth asking the value network about. */
const UNLIKELY = 0.01;
/** A game in which one side's chance is below this teaches little, and may stop at each decision, one time in six. */
const DECIDED = 0.03;
const BOMBS = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 3, 5, 8, 10];

/** One deal, with each seat as landlord in turn. */
export function openings(bombs: number, random: Random): GameState[] {
  const { hands, kitty } = dealCards(bombs, () => random);
  const [dealt, taken] = [hands.map((cards) => Hand.of(tally(cards))), Hand.of(tally(kitty))];
  return dealt.map((hand, seat) =>
    opening([hand.plus(taken), dealt[(seat + 1) % 3], dealt[(seat + 2) % 3]].map(splitOf), bombs),
  );
}

function softmax(scores: readonly number[]): number[] {
  const top = scores.reduce((most, score) => Math.max(most, score));
  const weights = scores.map((score) => Math.exp(score - top));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * Actor-critic training by self-play. The value network learns the landlord's chance by TD(λ). The policy network learns
 * by the expected policy gradient: the value network judges every likely choice, and not only the one that was played.
 */
export class SelfPlay {
  readonly policy: Learner;
  readonly value: Learner;
  readonly #random: Random;
  readonly #features = new Features();

  constructor(random: Random) {
    this.#random = random;
    this.policy = new Learner(POLICY_SIZE, random);
    this.value = new Learner(VALUE_SIZE, random);
  }

  /** Plays three games on each deal, then adjusts the weights. */
  trainBatch(deals: number, rate: number): void {
    for (let deal = 0; deal < deals; deal++) {
      for (const state of openings(this.#random.pick(BOMBS), this.#random)) this.#play(state);
    }
    this.policy.step(rate);
    this.value.step(rate / 2);
  }

  #decide(state: GameState, choices: Choice[]): Decision {
    const scores = scoreChoices(this.policy.network, state, choices);
    const probabilities = softmax(scores);
    let chosen = 0;
    for (let ticket = this.#random.next() / 2 ** 32; chosen < choices.length - 1; chosen++) {
      ticket -= probabilities[chosen];
      if (ticket < 0) break;
    }
    const chance = landlordsChance(this.value.network, state);
    const outcomes = choices.map((choice, index) => {
      const isOpen = probabilities[chosen] < 1 - UNLIKELY && (index === chosen || probabilities[index] > UNLIKELY);
      return isOpen ? chanceAfter(this.value.network, state, choice) : chance;
    });
    return { state, choices, scores, probabilities, chosen, chance, outcomes };
  }

  #play(start: GameState): void {
    const opponent = drawOpponent(this.#random);
    const opponentIsLandlord = this.#random.below(2) === 0;
    const decisions: Decision[] = [];
    for (let state = start; ; ) {
      const isOpponent = opponent && opponentIsLandlord === (state.role === LANDLORD);
      const choices = isOpponent ? choicesOf(state.mover.split, state.previous) : prunedChoices(state);
      let choice = choices[0];
      if (choices.length > 1 && isOpponent) choice = opponent(state, choices, this.#random);
      else if (choices.length > 1) {
        const decision = this.#decide(state, choices);
        const { chance } = decision;
        if (!opponent && Math.min(chance, 1 - chance) < DECIDED && this.#random.below(6) === 0) {
          return void this.#learnFrom(decisions, chance, true);
        }
        decisions.push(decision);
        choice = choices[decision.chosen];
      }
      if (goesOut(choice)) return void this.#learnFrom(decisions, Number(state.role === LANDLORD), opponent === null);
      state = after(state, choice);
    }
  }

  /** The value network learns only from self-play, since the bidding and the search assume equally strong players. */
  #learnFrom(decisions: Decision[], result: number, isSelfPlay: boolean): void {
    const features = this.#features;
    let target = result;
    for (const decision of decisions.reverse()) {
      const { state, chance } = decision;
      const error = target - chance;
      this.#reinforce(decision, target);
      const gradient = isSelfPlay ? this.#sampled(error, 0.1) : 0;
      if (gradient !== 0) {
        features.length = 0;
        describeState(features, state);
        this.value.backprop(features, stanceOf(state), gradient);
      }
      target = chance + LAMBDA * error;
    }
  }

  /** Samples the gradients that are smaller than `least`: the expected update is the same, and it is much faster. */
  #sampled(gradient: number, least: number): number {
    if (Math.abs(gradient) >= least) return gradient;
    return (this.#random.next() / 2 ** 32) * least < Math.abs(gradient) ? Math.sign(gradient) * least : 0;
  }

  #reinforce({ state, choices, scores, probabilities, chosen, outcomes }: Decision, target: number): void {
    const features = this.#features;
    const sign = state.role === LANDLORD ? 1 : -1;
    const surprise = sign * HINDSIGHT * (target - outcomes[chosen]);
    const worths = outcomes.map((outcome, index) => sign * outcome - ENTROPY_BONUS * scores[index]);
    const shares = probabilities.map((share, index) => (share > UNLIKELY || index === chosen ? share : 0));
    const total = shares.reduce((sum, share) => sum + share);
    const mean = worths.reduce((sum, worth, index) => sum + shares[index] * worth, 0) / total;
    for (let index = 0; index < choices.length; index++) {
      if (shares[index] === 0) continue;
      const expected = shares[index] * (worths[index] - mean);
      const gradient = this.#sampled(expected + surprise * (Number(index === chosen) - shares[index] / total), 0.01);
      if (gradient === 0) continue;
      const unseen = unseenIn(state);
      features.length = 0;
      describeTable(features, state, unseen);
      describeChoice(features, state, unseen, choices[index]);
      this.policy.backprop(features, policyHead(state), gradient);
    }
  }
}
