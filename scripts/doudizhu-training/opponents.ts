import { type Choice, isBombOrRocket, lengthOf } from "../../worker/games/doudizhu/bots/choices.ts";
import { greedyChoice } from "../../worker/games/doudizhu/bots/easy.ts";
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

/** People play in many styles, so in four games out of ten one side is a fixed opponent. Null means self-play. */
export const OPPONENTS = [
  null,
  null,
  null,
  null,
  null,
  null,
  beginnerChoice,
  beginnerChoice,
  greedyChoice,
  randomChoice,
];
