// Frozen, since it decides which puzzle a seed gives: `uniqueLoops`. Free: `bug`.

import { HOUSES_OF } from "../rules/grid.ts";
import { choiceOf } from "./choices.ts";
import { DeadlyPattern } from "./deadly-pattern.ts";
import { CELL_AT, END, HOUSE_SET, lowest, SIZE } from "./geometry.ts";
import type { Round } from "./round.ts";

const loop = new DeadlyPattern("unique_loop");
const bugPattern = new DeadlyPattern("bug");

/**
 * A unique loop is a set of cells that can all hold the same two digits, with two cells or none in every house. Four
 * make a rectangle. At least one has no other digit, and either at most two have extras, or all have the same extra.
 */
export function uniqueLoops(round: Round): void {
  const { notes } = round.marks;
  for (let cell = 0; cell < 81; cell++) {
    if (SIZE[notes[cell]] !== 2) continue;
    loop.cells[0] = cell;
    loop.pairs[0] = notes[cell];
    closeLoop(round, 1, HOUSE_SET[cell], 0, 0, 0);
  }
}

/**
 * Gives the first cell one digit of the pair, and each cell's partner in a house the other. `one` and `other` are the
 * sets of houses that have each digit so far, so the loop is closed when they are equal.
 */
function closeLoop(round: Round, size: number, one: number, other: number, guardians: number, extras: number): void {
  if (one === other) {
    const penalty = size < 10 ? size / 2 - 2 : 5;
    loop.size = size;
    loop.avoid(round, penalty, penalty);
    return;
  }
  const { notes } = round.marks;
  const pair = loop.pairs[0];
  const house = lowest(one ^ other);
  const lacking = one & (1 << house) ? other : one;
  for (let at = house * 9; at < house * 9 + 9; at++) {
    const cell = CELL_AT[at];
    if ((notes[cell] & pair) !== pair || HOUSE_SET[cell] & lacking) continue;
    if (isInLoop(cell, size)) continue;
    const own = notes[cell] ^ pair;
    // Each loop is found once, from the first of its cells without extras.
    if (own === 0 ? cell < loop.cells[0] : guardians >= 2 && SIZE[extras | own] > 1) continue;
    loop.cells[size] = cell;
    loop.pairs[size] = pair;
    closeLoop(
      round,
      size + 1,
      lacking | HOUSE_SET[cell],
      one ^ other ^ lacking,
      guardians + Math.sign(own),
      extras | own,
    );
  }
}

function isInLoop(cell: number, size: number): boolean {
  for (let at = 0; at < size; at++) if (loop.cells[at] === cell) return true;
  return false;
}

const kept = new Uint16Array(81);

/** A bivalue universal grave: but for a few extras, each empty cell has two digits, and each digit two places a house. */
export function bug(round: Round): void {
  const { notes } = round.marks;
  const options = round.marks.options();
  bugPattern.size = 0;
  for (let cell = 0; cell < 81; cell++) {
    kept[cell] = SIZE[notes[cell]] > 2 ? digitsWithTwoPlaces(options, cell) : notes[cell];
    if (notes[cell] === 0) continue;
    if (SIZE[kept[cell]] !== 2) return;
    bugPattern.cells[bugPattern.size] = cell;
    bugPattern.pairs[bugPattern.size++] = kept[cell];
  }
  for (let house = 0; house < END; house++) {
    let once = 0;
    let twice = 0;
    for (let at = house * 9; at < house * 9 + 9; at++) {
      const digits = kept[CELL_AT[at]];
      if (twice & digits) return;
      twice |= once & digits;
      once |= digits;
    }
    if (once !== twice) return;
  }
  bugPattern.avoid(round, 0, 1);
}

/** An extra is a third place in each of its houses, so a digit with just two in any of them is no extra. */
function digitsWithTwoPlaces(options: Uint16Array, cell: number): number {
  let digits = 0;
  for (let rest = options[cell]; rest; rest &= rest - 1) {
    for (const house of HOUSES_OF[cell]) if (SIZE[options[choiceOf(house, lowest(rest))]] === 2) digits |= rest & -rest;
  }
  return digits;
}
