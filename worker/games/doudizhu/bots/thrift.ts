import { type Choice, isExplosive, lengthOf, PASS } from "./choices.ts";
import { followsPartner, goesOut, opponentsLeast, type World } from "./game-state.ts";

/** An opponent with this few cards has to be stopped at any price. */
const DANGER = 4;

/** Lower is better: few plays left, then low cards, then many of them. */
const costOf = (choice: Choice): number => 512 * choice.rest.plays + 32 * choice.rank - lengthOf(choice);

const cheapest = (choices: readonly Choice[]): Choice | undefined =>
  choices.toSorted((a, b) => costOf(a) - costOf(b))[0];

/**
 * The easy bot's play. It takes the lowest play of its split, leaves its partner alone, and keeps its bombs until
 * somebody is nearly out. It counts no cards.
 */
export function thriftyChoice(world: World, choices: readonly Choice[]): Choice {
  const { plays: planned, loose } = world.mover.split;
  const plays = choices.filter(({ kind }) => kind !== PASS);
  const keepsBombs = ({ rest: { hand } }: Choice): boolean =>
    (hand.fours & loose.fours) === loose.fours && hand.hasRocket === loose.hasRocket;
  const last = plays.find(goesOut);
  if (last || followsPartner(world)) return last ?? choices[0];
  const [plain, bomb] = [cheapest(plays.filter(keepsBombs)), cheapest(plays.filter(isExplosive))];
  if (!world.previous) return plain ?? bomb ?? choices[0];
  if (opponentsLeast(world) <= DANGER || planned <= 1) return plain ?? bomb ?? choices[0];
  return plain && plain.rest.plays <= planned ? plain : choices[0];
}
