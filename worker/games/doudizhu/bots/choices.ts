import { BLACK_JOKER } from "../../../cards/cards.ts";
import { FORMS, TYPES } from "../../../cards/combinations.ts";
import { above, type Hand, JOKERS, lowestOf, type Ranks, runFrom, sizeOf, startsOf } from "./hand.ts";
import { pairsOf, type Split, singlesOf, splitOf } from "./split.ts";

/** A combination whose type is a number: its place in `TYPES`. */
export interface Play {
  readonly kind: number;
  readonly rank: number;
  readonly run: number;
}

/** A play or a pass, and the hand that it leaves. */
export interface Choice extends Play {
  readonly rest: Split;
}

export const SOLO = TYPES.indexOf("solo");
export const PAIR = TYPES.indexOf("pair");
export const BOMB = TYPES.indexOf("bomb");
export const ROCKET = TYPES.indexOf("rocket");
export const PASS = TYPES.length;
export const KINDS = TYPES.map((type) => FORMS[type]);

/** A hand of up to this many cards gets every legal play. It has too few for three kickers. */
export const SMALL_HAND = 11;

export const lengthOf = ({ kind, run }: Play): number =>
  run * (KINDS[kind].width + KINDS[kind].kickers * KINDS[kind].kickerWidth);

export const isBombOrRocket = ({ kind }: Play): boolean => kind === BOMB || kind === ROCKET;

function lowestFew(ranks: Ranks, count: number): Ranks {
  let others = ranks;
  for (let taken = 0; taken < count; taken++) others &= others - 1;
  return ranks ^ others;
}

/** The lowest kickers that break up no other play. If there are too few, the lowest other cards are added. */
function cheapKickers(hand: Hand, allowed: Ranks, count: number, width: number): Ranks {
  const { loose } = splitOf(hand);
  const free = lowestFew(allowed & ~JOKERS & (width === 1 ? singlesOf(loose) : pairsOf(loose)), count);
  return free | lowestFew(allowed & ~free, count - sizeOf(free));
}

/** Adds a play that leaves `rest`, unless its kickers are both jokers. */
function addPlay(choices: Choice[], kind: number, rank: number, run: number, kickers: Ranks, rest: Hand): void {
  if ((kickers & JOKERS) !== JOKERS) choices.push({ kind, rank, run, rest: splitOf(rest) });
}

function addWithKickers(hand: Hand, kind: number, rank: number, run: number, choices: Choice[]): void {
  const { width, kickers, kickerWidth } = KINDS[kind];
  const body = runFrom(rank, run);
  const left = hand.without(body, width);
  const count = run * kickers;
  const allowed = left.atLeast(kickerWidth) & ~body;
  if (count === 0) addPlay(choices, kind, rank, run, 0, left);
  else if (hand.size > SMALL_HAND) {
    if (sizeOf(allowed) >= count) {
      const cheap = cheapKickers(left, allowed, count, kickerWidth);
      addPlay(choices, kind, rank, run, cheap, left.without(cheap, kickerWidth));
    }
    const pair = lowestFew(allowed & pairsOf(left), 1);
    if (count === 2 && kickerWidth === 1 && pair !== 0) addPlay(choices, kind, rank, run, pair, left.without(pair, 2));
  } else if (count <= 2) {
    for (let ranks = allowed; ranks !== 0; ranks &= ranks - 1) {
      const first = ranks & -ranks;
      if (count === 1) addPlay(choices, kind, rank, run, first, left.without(first, kickerWidth));
      else {
        if (kickerWidth === 1 && left.twos & first) addPlay(choices, kind, rank, run, first, left.without(first, 2));
        for (let more = ranks ^ first; more !== 0; more &= more - 1) {
          const both = first | (more & -more);
          addPlay(choices, kind, rank, run, both, left.without(both, kickerWidth));
        }
      }
    }
  }
}

/** Adds the plays of one kind and length above a rank. False if the hand has no such body. */
function addPlays(hand: Hand, kind: number, run: number, floor: number, choices: Choice[]): boolean {
  const all = startsOf(hand.atLeast(KINDS[kind].width), run);
  for (let starts = floor < 0 ? all : above(all, floor); starts !== 0; starts &= starts - 1) {
    addWithKickers(hand, kind, lowestOf(starts), run, choices);
  }
  return all !== 0;
}

export const passWith = (split: Split): Choice => ({ kind: PASS, rank: 0, run: 0, rest: split });

/** The moves that a bot considers: every legal one, except that a large hand takes only its cheapest kickers. */
export function choicesOf(split: Split, previous: Play | null): Choice[] {
  const { hand } = split;
  const choices: Choice[] = [];
  if (previous) {
    choices.push(passWith(split));
    if (previous.kind === ROCKET) return choices;
    addPlays(hand, previous.kind, previous.run, previous.rank, choices);
    if (previous.kind !== BOMB && hand.fours !== 0) addPlays(hand, BOMB, 1, -1, choices);
  } else {
    for (let kind = 0; kind < ROCKET; kind++) {
      let run = KINDS[kind].runs[0];
      while (run <= KINDS[kind].runs[1] && addPlays(hand, kind, run, -1, choices)) run++;
    }
  }
  if (hand.hasRocket) choices.push({ kind: ROCKET, rank: BLACK_JOKER, run: 2, rest: splitOf(hand.without(JOKERS, 1)) });
  return choices;
}

/** Could a player who holds `count` of these cards have a higher play of the same kind? */
export function mayBeTopped(play: Play, cards: Hand, count: number): boolean {
  if (play.kind === ROCKET || count < lengthOf(play)) return false;
  return above(startsOf(cards.atLeast(KINDS[play.kind].width), play.run), play.rank) !== 0;
}

/** True only if the hand has no answer. It misses a hand that lacks only kickers, or whose bomb is too low. */
export const mustPass = (hand: Hand, previous: Play | null): boolean =>
  previous !== null && hand.fours === 0 && !hand.hasRocket && !mayBeTopped(previous, hand, hand.size);

/** What a search may still spend. A step is about what it takes to list and score one choice. */
export interface Budget {
  steps: number;
}

const SPLITS_PER_STEP = 32;

/** Takes the cost of these choices from the budget, and returns them. Hands with many chains cost more to split. */
export function chargeFor(choices: Choice[], budget: Budget): Choice[] {
  let splits = 0;
  for (const { rest } of choices) splits += rest.effort;
  budget.steps -= choices.length + Math.floor(splits / SPLITS_PER_STEP);
  return choices;
}
