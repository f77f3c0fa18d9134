// Free to change: used only from 5.0 up, where the ladder decides no seed's puzzle.

import { chainTargets, lengthPenalty } from "./chains.ts";
import { CANDIDATE_AT, CANDIDATES, CHOICE_AT, CHOICES, cellOf, digitOf, houseOf, OPTION_BIT } from "./choices.ts";
import type { Pattern } from "./deduction-log.ts";
import { lowest, SIZE } from "./geometry.ts";
import type { Round } from "./round.ts";

/**
 * What a supposed digit may force. `one_digit` follows hidden singles of that digit alone (Nishio). `pairs` follows
 * only choices that had two options to begin with (forcing chains). `all` follows every single (dynamic chains).
 */
type Reach = "one_digit" | "pairs" | "all";

/** The options that each choice has left under the supposition. */
const left = new Uint16Array(CHOICES);
/** The candidates made true, in order, each with the choice that forced it. */
const forced = new Uint16Array(CANDIDATES);
const cause = new Uint16Array(CANDIDATES);
let forcedCount = 0;
const isForced = new Uint8Array(CANDIDATES);
const irrefutable = new Uint8Array(CANDIDATES);
/** For a candidate made false, the index in `forced` of its true rival. */
const rivalOf = new Uint16Array(CANDIDATES);
/** For each of `forced`, whether the proof being traced uses it. */
const used = new Uint8Array(CANDIDATES);

/** A candidate is false if supposing it leaves a cell without a digit, or a house without a place for one. */
export function contradictions(round: Round, reach: Reach): void {
  const options = round.marks.options();
  irrefutable.fill(0);
  for (const target of chainTargets(round)) {
    if (irrefutable[target]) continue;
    const emptied = suppose(options, target, reach === "one_digit" ? 1 : 0, reach === "pairs");
    round.work += 10 + forcedCount * (reach === "one_digit" ? 6 : 12);
    for (let at = 0; at < forcedCount; at++) {
      isForced[forced[at]] = 0;
      // If an assumption leads to no contradiction, neither does any candidate that it forces.
      if (emptied < 0) irrefutable[forced[at]] = 1;
    }
    if (emptied < 0) continue;
    round.eliminate(cellOf(target), 1 << digitOf(target));
    round.conclude(lengthPenalty(proofLength(options, emptied, reach) - 2))?.because(patternOf(options, emptied));
  }
}

/** Follows singles breadth first, in the kinds of choice from `firstKind`. Gives the choice that runs out, or -1. */
function suppose(options: Uint16Array, target: number, firstKind: number, pairsOnly: boolean): number {
  left.set(options);
  forced[0] = target;
  isForced[target] = 1;
  forcedCount = 1;
  for (let head = 0; head < forcedCount; head++) {
    for (let kind = firstKind; kind < 4; kind++) {
      const slot = forced[head] * 4 + kind;
      const settled = CHOICE_AT[slot];
      for (let rest = left[settled] ^ OPTION_BIT[slot]; rest; rest &= rest - 1) {
        const rival = CANDIDATE_AT[settled * 9 + lowest(rest)];
        rivalOf[rival] = head;
        for (let at = rival * 4 + firstKind; at < rival * 4 + 4; at++) {
          const choice = CHOICE_AT[at];
          const remaining = left[choice] ^ OPTION_BIT[at];
          left[choice] = remaining;
          if (remaining & (remaining - 1)) continue;
          if (remaining === 0) return choice;
          const single = CANDIDATE_AT[choice * 9 + lowest(remaining)];
          if (isForced[single] || (pairsOnly && SIZE[options[choice]] > 2)) continue;
          isForced[single] = 1;
          cause[forcedCount] = choice;
          forced[forcedCount++] = single;
        }
      }
    }
  }
  return -1;
}

/** The nodes of the proof as the scale counts them: branch by branch, so that a shared stem counts in each. */
function proofLength(options: Uint16Array, emptied: number, reach: Reach): number {
  let nodes = 0;
  if (reach === "pairs") {
    for (let rest = options[emptied]; rest; rest &= rest - 1) nodes += traceFromStart(options, emptied, rest & -rest);
    return nodes;
  }
  let last = 0;
  let latest = -1;
  for (let rest = options[emptied]; rest; rest &= rest - 1) {
    const index = rivalOf[CANDIDATE_AT[emptied * 9 + lowest(rest)]];
    if (index > latest) [last, latest] = [rest & -rest, index];
  }
  return traceFromStart(options, emptied, last) + traceFromStart(options, emptied, options[emptied] ^ last) + 1;
}

function traceFromStart(options: Uint16Array, choice: number, lost: number): number {
  used.fill(0, 0, forcedCount);
  return trace(options, choice, lost);
}

/** Marks what made these options of a choice false, back to the supposition, and counts the nodes on the way. */
function trace(options: Uint16Array, choice: number, lost: number): number {
  let nodes = 0;
  for (let rest = lost; rest; rest &= rest - 1) {
    const index = rivalOf[CANDIDATE_AT[choice * 9 + lowest(rest)]];
    nodes++;
    if (used[index]) continue;
    used[index] = 1;
    nodes++;
    if (index > 0) nodes += trace(options, cause[index], options[cause[index]] ^ bitIn(cause[index], forced[index]));
  }
  return nodes;
}

function bitIn(choice: number, candidate: number): number {
  return OPTION_BIT[candidate * 4 + ((choice / 81) | 0)];
}

function patternOf(options: Uint16Array, emptied: number): Pattern {
  traceFromStart(options, emptied, options[emptied]);
  const steps: number[] = [];
  for (let index = 1; index < forcedCount; index++) if (used[index]) steps.push(index);
  const house = houseOf(emptied);
  return {
    basis: [...steps.map((index) => cause[index]), emptied],
    cells: [...new Set([0, ...steps].map((index) => cellOf(forced[index])))],
    forced: steps.map((index) => ({ candidate: forced[index], house: houseOf(cause[index]) })),
    ...(house === undefined
      ? { technique: "contradiction_in_cell", cell: emptied }
      : { technique: "contradiction_in_house", house, digit: emptied % 9 }),
  };
}
