import type { Choice } from "./choices.ts";
import { type Budget, paidFor } from "./choices.ts";
import { landlordWins } from "./endgame.ts";
import { after, goesOut, LANDLORD, type World } from "./game-state.ts";
import { favourite, scoreChoices, sensibleChoices } from "./policy-network.ts";
import { landlordsChance } from "./value-network.ts";
import { INSTINCT, OUTLOOK } from "./weights.ts";

/** A move under study. `doubt` is how far the instinct puts it below its favourite, `won` its chances summed over worlds. */
interface Contender {
  readonly choice: Choice;
  readonly doubt: number;
  won: number;
}

/** One request may hold two searches. */
const STEPS = 1100;
const STEPS_PER_WORLD = 5;
const STEPS_PER_OUTLOOK = 4;
const MAX_WORLDS = 100;
const MAX_CONTENDERS = 4;
const MAX_DOUBT = 8;
/** The chance of winning that a move must gain in the play-outs to outweigh one unit of doubt. */
const DOUBT_COST = 0.01;
/** How many decisions a play-out makes before it asks the outlook. */
const DEPTH = 3;
/** With this few cards left in all, play-outs go to the end, and then worlds are solved as well. */
const LATE_CARDS = 20;
const ENDGAME_CARDS = 10;

const cardsIn = ({ mover, next, last }: World): number =>
  mover.split.hand.size + next.split.hand.size + last.split.hand.size;

/** The landlord's chance, when each player follows the instinct for `depth` decisions. */
function playOut(start: World, depth: number, budget: Budget): number {
  for (let world = start, left = depth; ; ) {
    const choices = paidFor(sensibleChoices(world), budget);
    if (choices.length > 1 && left-- === 0) {
      budget.steps -= STEPS_PER_OUTLOOK;
      return landlordsChance(OUTLOOK, world);
    }
    const choice = favourite(INSTINCT, world, choices);
    if (goesOut(choice)) return Number(world.role === LANDLORD);
    world = after(world, choice);
  }
}

/**
 * The landlord's chance after each choice. In an endgame, perfect play and the play-out count half each: the one finds
 * what is forced, and the other knows that nobody at the table sees all cards.
 */
function chancesIn(world: World, choices: readonly Choice[], budget: Budget): number[] {
  const cards = cardsIn(world);
  const worlds = choices.map((choice) => after(world, choice));
  const chances = worlds.map((next) => playOut(next, cards <= LATE_CARDS ? Infinity : DEPTH, budget));
  if (cards > ENDGAME_CARDS) return chances;
  const solved = worlds.map((next) => landlordWins(next, budget));
  return solved.includes(null) ? chances : chances.map((chance, index) => (chance + Number(solved[index])) / 2);
}

function contendersIn(world: World): Contender[] {
  const choices = sensibleChoices(world);
  const scores = scoreChoices(INSTINCT, world, choices);
  const top = Math.max(...scores);
  return choices
    .map((choice, index) => ({ choice, doubt: top - scores[index], won: 0 }))
    .filter(({ doubt }) => doubt <= MAX_DOUBT)
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, MAX_CONTENDERS);
}

/** Tries the instinct's best few moves in the same sampled worlds, and takes the one that wins most. */
export function search(first: World, nextWorld: () => World): Choice {
  const contenders = contendersIn(first);
  const choices = contenders.map(({ choice }) => choice);
  const budget = { steps: STEPS };
  let worlds = 0;
  for (; choices.length > 1 && budget.steps > 0 && worlds < MAX_WORLDS; worlds++) {
    budget.steps -= STEPS_PER_WORLD;
    for (const [index, chance] of chancesIn(nextWorld(), choices, budget).entries()) {
      contenders[index].won += first.role === LANDLORD ? chance : 1 - chance;
    }
  }
  const worth = ({ won, doubt }: Contender): number => won - DOUBT_COST * worlds * doubt;
  return contenders.reduce((best, other) => (worth(other) > worth(best) ? other : best)).choice;
}
