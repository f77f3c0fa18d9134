import type { Technique } from "../hint-sentences.ts";
import { CANDIDATE_AT, CANDIDATES, CHOICE_AT, cellOf, choiceBetween, digitOf, OPTION_BIT } from "./choices.ts";
import { ALL, lowest, SIZE } from "./masks.ts";
import type { Pattern } from "./notebook.ts";
import type { Round } from "./round.ts";
import { lengthSurcharge, suspects } from "./suspects.ts";

/*
 * Suppose a candidate true. Its rivals in each choice are then false (weak links), and where a choice has two options
 * and one is false, the other is true (strong links). If that leads to a true rival of the first candidate, the
 * chain between them has a true end either way. A node is `candidate * 2`, plus 1 if true. Searching breadth first
 * finds the shortest chain.
 */

/** Sets of the kinds of choice, in the order of `CHOICE_AT`. */
const IN_CELL = 0b0001;
const IN_HOUSE = 0b1110;

interface Style {
  readonly weak: number;
  readonly strong: number;
  /** Tenths above the base when the chain's ends see each other and close a loop, and when they do not. */
  readonly closed: number;
  readonly open: number;
}

const STYLES: readonly Style[] = [
  { weak: IN_HOUSE, strong: IN_HOUSE, closed: 0, open: 1 },
  { weak: IN_HOUSE, strong: IN_CELL, closed: 0, open: 5 },
  { weak: IN_HOUSE | IN_CELL, strong: IN_HOUSE | IN_CELL, closed: 5, open: 5 },
];

const NO_CHAIN = 99;

const queue = new Uint16Array(CANDIDATES * 2);
const parent = new Uint16Array(CANDIDATES * 2);
/** For each node, how many nodes the chain has up to it, or 0 if it is not reached. And that chain's first candidate. */
const length = new Uint16Array(CANDIDATES * 2);
const origin = new Uint16Array(CANDIDATES * 2);
/** For each candidate, the kinds of choice in which it has just one rival. */
const strongKinds = new Uint8Array(CANDIDATES);

export function chains(round: Round): void {
  const options = round.marks.options();
  for (let cell = 0; cell < 81; cell++) {
    for (let rest = options[cell]; rest; rest &= rest - 1) {
      const candidate = cell * 9 + lowest(rest);
      let kinds = 0;
      for (let kind = 0; kind < 4; kind++) if (SIZE[options[CHOICE_AT[candidate * 4 + kind]]] === 2) kinds |= 1 << kind;
      strongKinds[candidate] = kinds;
    }
  }
  const targets = suspects(round);
  for (const style of STYLES) for (const target of targets) refute(round, options, style, target);
}

function refute(round: Round, options: Uint16Array, style: Style, target: number): void {
  let best = 0;
  let bestSurcharge = NO_CHAIN;
  let tail = 0;
  queue[tail++] = target * 2 + 1;
  for (let head = 0; head < tail; head++) {
    const node = queue[head];
    const candidate = node >> 1;
    const holds = node & 1;
    const least = style.closed + lengthSurcharge(length[node] - 2);
    if (least >= bestSurcharge || !round.wants(least)) break;
    if (holds && head > 0 && isRival(style, candidate, target)) {
      const surcharge = surchargeFor(style, target, node);
      if (surcharge < bestSurcharge) {
        best = node;
        bestSurcharge = surcharge;
      }
    }
    for (let kinds = holds ? style.weak : style.strong & strongKinds[candidate]; kinds; kinds &= kinds - 1) {
      const slot = candidate * 4 + lowest(kinds);
      const choice = CHOICE_AT[slot];
      for (let rest = options[choice] ^ OPTION_BIT[slot]; rest; rest &= rest - 1) {
        const rival = CANDIDATE_AT[choice * 9 + lowest(rest)];
        const next = rival * 2 + 1 - holds;
        if (length[next] !== 0 || rival === target || (strongKinds[rival] & style.strong) === 0) continue;
        length[next] = length[node] + 1;
        origin[next] = head === 0 ? rival : origin[node];
        parent[next] = node;
        queue[tail++] = next;
      }
    }
  }
  if (bestSurcharge < NO_CHAIN && round.wants(bestSurcharge)) {
    strikeRivalsOfBoth(round, origin[best], best >> 1);
    round.conclude(bestSurcharge)?.because(patternOf(options, best));
  }
  for (let at = 0; at < tail; at++) length[queue[at]] = 0;
  round.work += tail * 5;
}

function isRival(style: Style, one: number, other: number): boolean {
  return choiceBetween(one, other) >= (style.weak & IN_CELL ? 0 : 81);
}

/** The scale counts two nodes fewer in a loop, and in a chain that comes back to its first candidate. */
function surchargeFor(style: Style, target: number, end: number): number {
  const first = origin[end];
  const last = end >> 1;
  if (first === last) return style.open + lengthSurcharge(length[end] - 2);
  const looped = cellOf(last) !== cellOf(target) && isRival(style, first, last);
  return looped ? style.closed + lengthSurcharge(length[end] - 2) : style.open + lengthSurcharge(length[end]);
}

function strikeRivalsOfBoth(round: Round, first: number, last: number): void {
  for (let slot = first * 4; slot < first * 4 + 4; slot++) {
    for (let rest = ALL ^ OPTION_BIT[slot]; rest; rest &= rest - 1) {
      const rival = CANDIDATE_AT[CHOICE_AT[slot] * 9 + lowest(rest)];
      if (rival !== last && choiceBetween(rival, last) >= 0) round.strike(cellOf(rival), 1 << digitOf(rival));
    }
  }
  round.work += 30;
}

function patternOf(options: Uint16Array, end: number): Pattern {
  const candidates: number[] = [];
  for (let node = end; length[node] > 0; node = parent[node]) candidates.unshift(node >> 1);
  const basis: number[] = [];
  for (let at = 0; at < candidates.length; at += 2)
    basis.push(strongChoice(options, candidates[at], candidates[at + 1]));
  const digit = digitOf(candidates[0]);
  const oneDigit = candidates.every((candidate) => digitOf(candidate) === digit);
  const inCells = basis.every((choice) => choice < 81);
  const technique: Technique = oneDigit ? "x_chain" : inCells ? "xy_chain" : "alternating_chain";
  return {
    technique,
    basis,
    cells: [...new Set(candidates.map(cellOf))],
    chain: candidates.map((candidate) => ({ cells: [cellOf(candidate)], digit: digitOf(candidate) })),
    ...(oneDigit && { digit }),
  };
}

/** The choice in which these two are the only options. */
function strongChoice(options: Uint16Array, one: number, other: number): number {
  let slot = one * 4;
  while (CHOICE_AT[slot] !== CHOICE_AT[other * 4 + (slot & 3)] || SIZE[options[CHOICE_AT[slot]]] !== 2) slot++;
  return CHOICE_AT[slot];
}
