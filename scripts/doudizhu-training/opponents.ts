import { type Choice, isBombOrRocket, lengthOf } from "../../worker/games/doudizhu/bots/choices.ts";
import { followsPartner, type GameState, goesOut } from "../../worker/games/doudizhu/bots/game-state.ts";
import { lowestOf } from "../../worker/games/doudizhu/bots/hand.ts";
import type { Random } from "../../worker/kit/random.ts";

type Opponent = (state: GameState, choices: Choice[], random: Random) => Choice;

/** Leads its lowest card in the longest play, and beats an opponent whenever it can. */
export function beginnerChoice(state: GameState, choices: Choice[]): Choice {
  const { hand } = state.mover.split;
  const lowest = lowestOf(hand.ones);
  const last = choices.find(goesOut);
  if (last || state.previous) return last ?? ((!followsPartner(state) && choices[1]) || choices[0]);
  const worth = (choice: Choice): number => (isBombOrRocket(choice) ? 0 : lengthOf(choice));
  const leads = choices.filter(({ rest }) => rest.hand.count(lowest) < hand.count(lowest));
  return leads.reduce((best, choice) => (worth(choice) > worth(best) ? choice : best));
}

const randomChoice: Opponent = (_, choices, random) => random.pick(choices);

/**
 * People play in many styles, so in some games one side is a fixed opponent. Null means self-play. The easy bot is held
 * out, so that a match against it shows how the expert does against a style that it never met.
 */
export function drawOpponent(random: Random): Opponent | null {
  const ticket = random.below(20);
  if (ticket < 3) return ticket === 0 ? randomChoice : beginnerChoice;
  return null;
}
