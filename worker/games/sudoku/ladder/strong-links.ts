// Frozen, since it decides which puzzle a seed gives: chains of two links. Free: longer ones.

import type { Technique } from "../rules/steps.ts";
import { choiceOf } from "./choices.ts";
import type { Pattern } from "./deduction-log.ts";
import {
  BOXES,
  COLUMNS,
  CROSSING,
  cellsAt,
  END,
  housesAround,
  housesTouching,
  lowest,
  OVERLAP,
  placesWithin,
  SIZE,
} from "./geometry.ts";
import type { Round } from "./round.ts";

/**
 * A house whose places for a digit fall into two sides: if it is not on the near side, it is on the far one. A side is
 * one cell, or a group within a box and a line.
 */
class Link {
  house = 0;
  near = 0;
  far = 0;
  /** Sets of houses: the others that hold a whole side, and those that share a place with the link. */
  nearHouses = 0;
  farHouses = 0;
  touches = 0;
}

// A line has at most two links, one each way, and a box at most one for each of its six lines.
const links = Array.from({ length: 18 * 2 + 9 * 6 }, () => new Link());
let linkCount = 0;
const path = links.slice(0, 4);
/** The digit's places in each house. */
const placesIn = new Uint16Array(END);

/**
 * Strong links of one digit, with no place in common, where the far side of each sees the near side of the next. The
 * digit is at one end or the other, so it leaves the cells that see both. Two links make a skyscraper, a kite or a
 * turbot fish.
 */
export function strongLinks(round: Round, length: number): void {
  const options = round.marks.options();
  for (let digit = 0; digit < 9; digit++) {
    // Each link holds one of the digit's missing copies, so unless more are missing there is nothing to eliminate.
    if (round.marks.copiesMissing(digit) <= length) continue;
    for (let house = 0; house < END; house++) placesIn[house] = options[choiceOf(house, digit)];
    linkCount = 0;
    for (let house = 0; house < END; house++) addLinks(house, placesIn[house]);
    for (let first = 0; first < linkCount; first++) {
      path[0] = links[first];
      extend(round, digit, length, 1, first, path[0].touches, housesInSight(path[0]));
    }
  }
}

function addLinks(house: number, places: number): void {
  if (SIZE[places] === 2) {
    // Two places of a box in one line are that line's link.
    if (house >= BOXES && housesAround(house, places) !== 1 << house) return;
    addLink(house, places & -places, places & (places - 1));
    addLink(house, places & (places - 1), places & -places);
  } else if (places !== 0) {
    const crossing = CROSSING[house];
    for (let at = 0; at < crossing.length; at++) {
      const near = places & OVERLAP[house * 27 + crossing[at]];
      if (near !== 0 && near !== places) addLink(house, near, places ^ near);
    }
  }
}

function addLink(house: number, near: number, far: number): void {
  const farHouses = housesAround(house, far) ^ (1 << house);
  if (farHouses === 0) return;
  const link = links[linkCount++];
  link.house = house;
  link.near = near;
  link.far = far;
  link.nearHouses = housesAround(house, near) ^ (1 << house);
  link.farHouses = farHouses;
  link.touches = housesTouching(house, near | far);
}

/** The houses of the candidates that see a link's near side from outside. A useful chain ends in one of them. */
function housesInSight({ house, nearHouses }: Link): number {
  let houses = 0;
  for (let rest = nearHouses; rest; rest &= rest - 1) {
    const other = lowest(rest);
    houses |= housesTouching(other, placesIn[other] & ~OVERLAP[other * 27 + house]);
  }
  return houses;
}

function extend(
  round: Round,
  digit: number,
  length: number,
  depth: number,
  first: number,
  touched: number,
  goal: number,
): void {
  const { farHouses } = path[depth - 1];
  const isLast = depth === length - 1;
  round.work += linkCount >> 2;
  // A chain is found from the end whose house comes first.
  for (let index = isLast ? first + 1 : 0; index < linkCount; index++) {
    const link = links[index];
    if ((link.nearHouses & farHouses) === 0 || touched & (1 << link.house)) continue;
    path[depth] = link;
    if (!isLast) extend(round, digit, length, depth + 1, first, touched | link.touches, goal);
    else if (link.farHouses & goal) eliminateBetweenEnds(round, digit, length);
  }
}

function eliminateBetweenEnds(round: Round, digit: number, length: number): void {
  const { farHouses } = path[length - 1];
  let bases = 0;
  let grouped = false;
  for (let depth = 0; depth < length; depth++) {
    bases |= 1 << path[depth].house;
    grouped ||= SIZE[path[depth].near | path[depth].far] > 2;
  }
  for (let rest = path[0].nearHouses; rest; rest &= rest - 1) {
    const house = lowest(rest);
    round.eliminateIn(house, placesWithin(house, farHouses) & ~placesWithin(house, bases), 1 << digit);
  }
  round.work += 6;
  round.conclude(grouped ? 3 : penaltyFor(bases))?.because(patternOf(path.slice(0, length), digit, grouped));
}

/** Parallel lines are the easiest to see, and a mix of rows, columns and boxes the hardest. */
function penaltyFor(bases: number): number {
  const directions = Math.sign(bases & 0x1ff) + Math.sign((bases >> COLUMNS) & 0x1ff);
  return bases >> BOXES ? Math.max(directions, 1) : directions - 1;
}

function patternOf(chain: Link[], digit: number, grouped: boolean): Pattern {
  const houses = chain.map((link) => link.house);
  const sides = chain.flatMap(({ house, near, far }) => [cellsAt(house, near), cellsAt(house, far)]);
  return {
    technique: nameOf(chain, grouped),
    basis: houses.map((house) => choiceOf(house, digit)),
    cells: sides.flat(),
    digit,
    houses,
    chain: sides.map((cells, at) => ({ cells, digit, house: at % 2 ? houses[at >> 1] : undefined })),
  };
}

function nameOf(chain: Link[], grouped: boolean): Technique {
  if (chain.length > 2) return "x_chain";
  // The later house comes second, so a box does.
  const [first, second] = chain;
  if (second.house < BOXES) return first.house < COLUMNS === second.house < COLUMNS ? "skyscraper" : "kite";
  const bent = grouped && first.house < BOXES && SIZE[second.near | second.far] > 2;
  return bent ? "empty_rectangle" : "turbot_fish";
}
