import { RANKS, type Tally } from "../../worker/cards/cards.ts";
import { BELIEF_SIZE, describeRank, likelihoods } from "../../worker/games/doudizhu/bots/belief-network.ts";
import { choicesOf } from "../../worker/games/doudizhu/bots/choices.ts";
import { cluesOf, type Turn } from "../../worker/games/doudizhu/bots/clues.ts";
import { after, type GameState, goesOut, LANDLORD } from "../../worker/games/doudizhu/bots/game-state.ts";
import { Hand } from "../../worker/games/doudizhu/bots/hand.ts";
import type { Knowledge } from "../../worker/games/doudizhu/bots/knowledge.ts";
import { Features, type Network } from "../../worker/games/doudizhu/bots/network.ts";
import { bestByPolicy, prunedChoices, unseenIn } from "../../worker/games/doudizhu/bots/policy-network.ts";
import { handSampler } from "../../worker/games/doudizhu/bots/sample-hands.ts";
import type { Random } from "../../worker/kit/random.ts";
import { Learner } from "./learner.ts";
import { drawOpponent } from "./opponents.ts";
import { openings } from "./self-play.ts";

/** One move in this many is random, so that no hand is ever ruled out by how it was played. */
const RANDOM_MOVE_INTERVAL = 30;
/** One turn in this many is learned from. The turns of one game teach much the same. */
const SAMPLE_INTERVAL = 6;

const RANK_NUMBERS = [...RANKS].map((_, rank) => rank);
const NONE: Tally = RANK_NUMBERS.map(() => 0);
const tallyOf = (hand: Hand): Tally => RANK_NUMBERS.map((rank) => hand.count(rank));

function knowledgeIn(state: GameState, turns: readonly Turn[]): Knowledge {
  const clues = cluesOf(turns);
  const others = [state.next, state.last].map(({ split }, side) => {
    const role = (state.role + 1 + side) % 3;
    return { role, size: split.hand.size, known: NONE, shown: NONE, clues: clues[role] };
  });
  return { others, declined: 0, pool: tallyOf(unseenIn(state)), hiddenBombs: 0 };
}

/**
 * Trains the belief network by maximum likelihood, on games of the policy network. The gradient is the difference between
 * the true hands and a sample from the network.
 */
export class BeliefTraining {
  readonly belief: Learner;
  readonly #policy: Network;
  readonly #random: Random;
  readonly #features = new Features();

  constructor(policy: Network, random: Random) {
    this.#policy = policy;
    this.#random = random;
    this.belief = new Learner(BELIEF_SIZE, random);
  }

  /** Plays three games on each deal, then adjusts the weights. */
  trainBatch(deals: number, rate: number): void {
    for (let deal = 0; deal < deals; deal++) for (const state of openings(0, this.#random)) this.#play(state);
    this.belief.step(rate);
  }

  #play(start: GameState): void {
    const random = this.#random;
    const opponent = drawOpponent(random);
    const opponentIsLandlord = random.below(2) === 0;
    const turns: Turn[] = [];
    for (let state = start; ; ) {
      if (random.below(SAMPLE_INTERVAL) === 0) this.#learnFrom(state, knowledgeIn(state, turns));
      const isOpponent = opponent && opponentIsLandlord === (state.role === LANDLORD);
      const choices = isOpponent ? choicesOf(state.mover.split, state.previous) : prunedChoices(state);
      const usual = isOpponent ? opponent(state, choices, random) : bestByPolicy(this.#policy, state, choices);
      const choice = random.below(RANDOM_MOVE_INTERVAL) === 0 ? random.pick(choices) : usual;
      if (goesOut(choice)) return;
      const cards = tallyOf(state.mover.split.hand).map((count, rank) => count - choice.rest.hand.count(rank));
      turns.push({ play: choice, cards: Hand.of(cards) });
      state = after(state, choice);
    }
  }

  #learnFrom({ next, last }: GameState, knowledge: Knowledge): void {
    const features = this.#features;
    const sample = handSampler(knowledge, likelihoods(this.belief.network, knowledge), this.#random)();
    for (const [side, { split }] of [next, last].entries()) {
      for (const rank of RANK_NUMBERS) {
        if (split.hand.count(rank) === sample[side].count(rank)) continue;
        features.length = 0;
        describeRank(features, knowledge, side, rank);
        this.belief.backprop(features, split.hand.count(rank), 1);
        this.belief.backprop(features, sample[side].count(rank), -1);
      }
    }
  }
}
