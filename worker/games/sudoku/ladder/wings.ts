// Frozen, since it decides which puzzle a seed gives: `wings`. Free: `largeWings`.

import { choiceOf } from "./choices.ts";
import { CELL_AT, cellsAt, END, HOUSE_SET, housesAround, lowest, membersOf, PEER_AT, SIZE } from "./geometry.ts";
import { LockedSets } from "./locked-sets.ts";
import type { Round } from "./round.ts";

const pairs = new Uint8Array(81);
const sets = new LockedSets();

/**
 * A pivot that sees two wings, one holding x or z and the other y or z. With x and y in the pivot (an XY-wing), a wing
 * must be z. With z there too (an XYZ-wing), one of the three must be. So z leaves the cells that see all of those.
 */
export function wings(round: Round, pivotSize: 2 | 3): void {
  const { notes } = round.marks;
  for (let pivot = 0; pivot < 81; pivot++) {
    if (SIZE[notes[pivot]] !== pivotSize) continue;
    let count = 0;
    for (let at = pivot * 20; at < pivot * 20 + 20; at++) {
      const digits = notes[PEER_AT[at]];
      if (SIZE[digits] === 2 && SIZE[digits | notes[pivot]] === 3) pairs[count++] = PEER_AT[at];
    }
    for (let one = 0; one < count; one++) {
      for (let other = one + 1; other < count; other++) tryWings(round, pivot, pairs[one], pairs[other]);
    }
  }
}

function tryWings(round: Round, pivot: number, one: number, other: number): void {
  const { notes } = round.marks;
  const z = notes[one] & notes[other];
  if (SIZE[z] !== 1 || (notes[one] ^ notes[other]) !== (notes[pivot] & ~z)) return;
  const third = notes[pivot] & z ? pivot : other;
  for (let at = one * 20; at < one * 20 + 20; at++) {
    const cell = PEER_AT[at];
    const houses = HOUSE_SET[cell];
    if (houses & HOUSE_SET[other] && houses & HOUSE_SET[third] && cell !== other && cell !== pivot)
      round.eliminate(cell, z);
  }
  round.conclude()?.because({
    technique: third === pivot ? "xyz_wing" : "xy_wing",
    basis: [pivot, one, other],
    cells: [pivot, one, other],
    digit: lowest(z),
    digits: [lowest(notes[one] ^ z), lowest(notes[other] ^ z), lowest(z)],
  });
}

/**
 * As many cells as digits: a body within one house, and a tip with two digits. If all digits but one cannot repeat among
 * these cells, that one has to be there. In the body no digit repeats, so only the tip's two are in question.
 */
export function largeWings(round: Round, size: number): void {
  const { notes } = round.marks;
  const options = round.marks.options();
  let count = 0;
  for (let cell = 0; cell < 81; cell++) if (SIZE[notes[cell]] === 2) pairs[count++] = cell;
  for (let house = 0; count > 0 && house < END; house++) {
    for (let place = 0; place < 9; place++) sets.masks[place] = notes[CELL_AT[house * 9 + place]];
    const found = sets.find(size - 1, 1);
    round.work += found * (4 + (count >> 1));
    for (let set = 0; set < found; set++) {
      const body = sets.picks[set];
      const digits = sets.unions[set];
      for (let at = 0; at < count; at++) {
        const tip = pairs[at];
        if (notes[tip] & ~digits || HOUSE_SET[tip] & (1 << house)) continue;
        let repeatable = 0;
        for (let rest = notes[tip]; rest; rest &= rest - 1) {
          const places = body & options[choiceOf(house, lowest(rest))];
          if ((housesAround(house, places) & HOUSE_SET[tip]) === 0) repeatable |= rest & -rest;
        }
        if (repeatable === notes[tip]) continue;
        for (let rest = repeatable || digits; rest; rest &= rest - 1) {
          eliminateAroundWing(round, house, body, tip, digits, lowest(rest));
        }
      }
    }
  }
}

function eliminateAroundWing(
  round: Round,
  house: number,
  body: number,
  tip: number,
  digits: number,
  digit: number,
): void {
  const { notes } = round.marks;
  const places = body & round.marks.options()[choiceOf(house, digit)];
  const around = housesAround(house, places);
  const aroundTip = notes[tip] & (1 << digit) ? HOUSE_SET[tip] : -1;
  const first = CELL_AT[house * 9 + lowest(places)];
  for (let at = first * 20; at < first * 20 + 20; at++) {
    const cell = PEER_AT[at];
    if (HOUSE_SET[cell] & around && HOUSE_SET[cell] & aroundTip && cell !== tip && !isAt(house, body, cell)) {
      round.eliminate(cell, 1 << digit);
    }
  }
  round.work += 12;
  round.conclude(penaltyFor(SIZE[digits], body))?.because({
    technique: "large_wing",
    basis: [...cellsAt(house, body), tip],
    cells: [...cellsAt(house, body), tip],
    digit,
    digits: membersOf(digits),
    house,
  });
}

function isAt(house: number, places: number, cell: number): boolean {
  for (let rest = places; rest; rest &= rest - 1) if (CELL_AT[house * 9 + lowest(rest)] === cell) return true;
  return false;
}

/** The scale holds wings of four and five cells hardest to see when their fullest cell has three digits. */
function penaltyFor(size: number, body: number): number {
  if (size > 5) return 0;
  let fullest = 0;
  for (let rest = body; rest; rest &= rest - 1) fullest = Math.max(fullest, SIZE[sets.masks[lowest(rest)]]);
  return size - 3 - Math.abs(fullest - 3);
}
