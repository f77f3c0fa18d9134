import { BLACK_JOKER, RANKS, RED_JOKER, spell, type Tally } from "./cards.ts";
import { beats, type Combination, FORMS, hasRoom, mayKick, TYPES } from "./combinations.ts";

function bodiesIn(hand: Tally): Combination[] {
  const bodies: Combination[] = [];
  for (const type of TYPES) {
    const { width, runs } = FORMS[type];
    for (let rank = 0; rank < RANKS.length; rank++) {
      for (let run = 1; run <= runs[1] && hand[rank + run - 1] >= width; run++) {
        if (run >= runs[0] && hasRoom({ type, rank, run })) bodies.push({ type, rank, run });
      }
    }
  }
  return bodies;
}

/** Adds the body to `plays` once for each choice of kickers. */
function addPlays(body: Combination, hand: Tally, plays: string[]): void {
  const { width, kickers, kickerWidth } = FORMS[body.type];
  const play = hand.map(() => 0).fill(width, body.rank, body.rank + body.run);
  const addKickers = (lowest: number, wanted: number): void => {
    if (wanted === 0) plays.push(spell(play));
    for (let rank = lowest; wanted > 0 && rank < RANKS.length; rank++) {
      if (rank === RED_JOKER && play[BLACK_JOKER] > 0) return;
      for (let count = Math.min(hand[rank], wanted); count > 0; count--) {
        if (!mayKick(body, rank, count)) continue;
        play[rank] = count;
        addKickers(rank + 1, wanted - count);
        play[rank] = 0;
      }
    }
  };
  addKickers(0, body.run * kickers * kickerWidth);
}

/** Every play from a hand that beats `previous`, or that leads if there is none, as bare ranks. */
export function playsFrom(hand: Tally, previous: Combination | null): string[] {
  const plays: string[] = [];
  for (const body of bodiesIn(hand)) {
    if (!previous || beats(body, previous)) addPlays(body, hand, plays);
  }
  return plays;
}
