import { spell, tally } from "../../../cards/cards.ts";
import type { Random } from "../../../kit/random.ts";
import { toBeat } from "../rules/judge.ts";
import type { Move } from "../rules/notation.ts";
import type { View } from "../schemas.ts";
import { likelihoods } from "./belief-network.ts";
import { BELIEF_WEIGHTS } from "./belief-weights.ts";
import { type Choice, PASS } from "./choices.ts";
import type { GameState } from "./game-state.ts";
import { Hand } from "./hand.ts";
import { knowledgeOf, playOf, randomOf, roleOf } from "./knowledge.ts";
import { handSampler } from "./sample-hands.ts";
import { splitOf } from "./split.ts";

/** Determinization. Each call of the result samples the hidden cards, and gives a state that fits the mover's view. */
export function determinizer(view: View, random: Random = randomOf(view)): () => GameState {
  const knowledge = knowledgeOf(view);
  const [next, last] = knowledge.others;
  const role = roleOf(view, view.seat);
  const sampleHands = handSampler(knowledge, likelihoods(BELIEF_WEIGHTS, knowledge), random);
  const mover = { split: splitOf(Hand.of(tally(view.hand))), declined: knowledge.declined };
  const previous = playOf(toBeat(view));
  const passed = view.previous?.seat === (view.seat + 1) % 3;
  return () => {
    const hands = sampleHands();
    return {
      role,
      mover,
      next: { split: splitOf(hands[0]), declined: next.clues.declined },
      last: { split: splitOf(hands[1]), declined: last.clues.declined },
      previous,
      passed,
      bombs: view.minBombs,
    };
  };
}

/** The bare ranks that a choice takes from the view's hand. */
export const ranksOf = ({ hand }: View, { rest }: Choice): string =>
  spell(tally(hand).map((count, rank) => count - rest.hand.count(rank)));

export const moveOf = (view: View, choice: Choice): Move =>
  choice.kind === PASS ? { kind: "pass" } : { kind: "play", cards: [...ranksOf(view, choice)] };
