// Free to change: used only from 5.0 up, where the ladder decides no seed's puzzle.

import type { Technique } from "../rules/steps.ts";
import {
  CANDIDATE_AT,
  CANDIDATES,
  CHOICE_AT,
  candidateOf,
  cellOf,
  choiceBetween,
  digitOf,
  houseOf,
  OPTION_BIT,
} from "./choices.ts";
import type { Pattern } from "./deduction-log.ts";
import { ALL, lowest, SIZE } from "./geometry.ts";
import { Implications, IN_CELL, IN_HOUSE } from "./implications.ts";
import type { Round } from "./round.ts";

interface ChainType {
  /** The kinds of choice that its links may use. */
  readonly weak: number;
  readonly strong: number;
  /** Tenths above the base when the chain's ends see each other and close a loop, and when they do not. */
  readonly closed: number;
  readonly open: number;
}

const CHAIN_TYPES: readonly ChainType[] = [
  { weak: IN_HOUSE, strong: IN_HOUSE, closed: 0, open: 1 },
  { weak: IN_HOUSE, strong: IN_CELL, closed: 0, open: 5 },
  { weak: IN_HOUSE | IN_CELL, strong: IN_HOUSE | IN_CELL, closed: 5, open: 5 },
];

const NO_CHAIN = 99;

const graph = new Implications();
const queue = new Uint16Array(CANDIDATES);
/** For each candidate made true: the one before it, the false one between them, and the first node of its chain. */
const parent = new Uint16Array(CANDIDATES);
const between = new Uint16Array(CANDIDATES);
const origin = new Uint16Array(CANDIDATES);
/** The number of nodes in that chain, false and true, or 0 if the search has not come there. */
const length = new Uint16Array(CANDIDATES);
const irrefutable = new Uint8Array(CANDIDATES);

const LENGTHS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192];
const PENALTIES = Uint8Array.from({ length: 256 }, (_, nodes) => LENGTHS.filter((length) => nodes > length).length);

/** The scale adds a tenth for each of `LENGTHS` that an argument's nodes exceed. */
export const lengthPenalty = (nodes: number): number => PENALTIES[Math.max(0, Math.min(nodes, 255))];

/** The candidates that a chain might refute: all that are marked, less those known to be true. */
export function chainTargets({ marks, solution }: Round): number[] {
  const candidates: number[] = [];
  for (let cell = 0; cell < 81; cell++) {
    const truth = solution ? 1 << (solution[cell] - 1) : 0;
    for (let rest = marks.notes[cell] & ~truth; rest; rest &= rest - 1)
      candidates.push(candidateOf(cell, lowest(rest)));
  }
  return candidates;
}

/**
 * An alternating inference chain (AIC): if its first candidate is false, its last is true. So a rival of both is false.
 * The search assumes each target true, and looks breadth first for the nearest of its rivals that is then true too.
 */
export function chains(round: Round): void {
  const options = round.marks.options();
  const targets = chainTargets(round);
  for (const chainType of CHAIN_TYPES) {
    if (!round.wants(chainType.closed)) break;
    round.work += 1000 + graph.build(options, chainType.weak, chainType.strong);
    irrefutable.fill(0);
    for (const target of targets) if (!irrefutable[target]) refute(round, options, chainType, target);
  }
}

function refute(round: Round, options: Uint16Array, chainType: ChainType, target: number): void {
  const { start, via, to } = graph;
  let best = 0;
  let bestPenalty = NO_CHAIN;
  let head = 0;
  let tail = 0;
  let steps = 4;
  for (queue[tail++] = target; head < tail; head++) {
    const candidate = queue[head];
    const least = chainType.closed + lengthPenalty(length[candidate] - 2);
    if (least >= bestPenalty || !round.wants(least)) break;
    const penalty =
      head > 0 && isRival(chainType, candidate, target) ? penaltyFor(chainType, target, candidate) : NO_CHAIN;
    if (penalty < bestPenalty) {
      best = candidate;
      bestPenalty = penalty;
    }
    steps += 3 + ((start[candidate + 1] - start[candidate]) >> 1);
    for (let edge = start[candidate], end = start[candidate + 1]; edge < end; edge++) {
      const next = to[edge];
      if (length[next] !== 0 || next === target || via[edge] === target) continue;
      length[next] = length[candidate] + 2;
      parent[next] = candidate;
      between[next] = via[edge];
      origin[next] = head === 0 ? via[edge] : origin[candidate];
      queue[tail++] = next;
    }
  }
  if (bestPenalty < NO_CHAIN && round.wants(bestPenalty)) {
    eliminateRivalsOfBoth(round, origin[best], best);
    round.conclude(bestPenalty)?.because(patternOf(options, best));
  }
  // Had a consequence refuted itself, it would have refuted the target too.
  const survived = head === tail && bestPenalty === NO_CHAIN ? 1 : 0;
  for (let at = 0; at < tail; at++) {
    length[queue[at]] = 0;
    irrefutable[queue[at]] |= survived;
  }
  round.work += steps;
}

function isRival(chainType: ChainType, one: number, other: number): boolean {
  return choiceBetween(one, other) >= (chainType.weak & IN_CELL ? 0 : 81);
}

/** The scale counts two nodes fewer in a loop, and in a chain that comes back to its first candidate. */
function penaltyFor(chainType: ChainType, target: number, last: number): number {
  const first = origin[last];
  if (first === last) return chainType.open + lengthPenalty(length[last] - 2);
  const looped = cellOf(last) !== cellOf(target) && isRival(chainType, first, last);
  return looped ? chainType.closed + lengthPenalty(length[last] - 2) : chainType.open + lengthPenalty(length[last]);
}

function eliminateRivalsOfBoth(round: Round, first: number, last: number): void {
  for (let slot = first * 4; slot < first * 4 + 4; slot++) {
    for (let rest = ALL ^ OPTION_BIT[slot]; rest; rest &= rest - 1) {
      const rival = CANDIDATE_AT[CHOICE_AT[slot] * 9 + lowest(rest)];
      if (rival !== last && choiceBetween(rival, last) >= 0) round.eliminate(cellOf(rival), 1 << digitOf(rival));
    }
  }
  round.work += 30;
}

function patternOf(options: Uint16Array, end: number): Pattern {
  const candidates: number[] = [];
  for (let node = end; length[node] > 0; node = parent[node]) candidates.unshift(between[node], node);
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
    chain: candidates.map((candidate, at) => ({
      cells: [cellOf(candidate)],
      digit: digitOf(candidate),
      house: at % 2 ? houseOf(basis[at >> 1]) : undefined,
    })),
    ...(oneDigit && { digit }),
  };
}

/** The choice in which these two are the only options. */
function strongChoice(options: Uint16Array, one: number, other: number): number {
  let slot = one * 4;
  while (CHOICE_AT[slot] !== CHOICE_AT[other * 4 + (slot & 3)] || SIZE[options[CHOICE_AT[slot]]] !== 2) slot++;
  return CHOICE_AT[slot];
}
