// What makes an endgame worth a good player's time, and cheap enough to serve.

import { defend, inOrder } from "../../worker/games/endgame/defender.ts";
import { REQUEST_STEPS } from "../../worker/games/endgame/referee.ts";
import type { Level } from "../../worker/games/endgame/rules/levels.ts";
import type { Play } from "../../worker/games/endgame/solver/hand.ts";
import { after, movesAt, Solver, type Turn } from "../../worker/games/endgame/solver/solver.ts";

export interface Standard {
  /** The fewest and the most cards of the player, and of the defender. */
  readonly cards: readonly (readonly [number, number])[];
  /** The fewest turns of the best line at which some move would throw the win away. */
  readonly decisions: number;
  /** The fewest plays that the defender gets in. */
  readonly replies: number;
  /** The fewest cards by which it differs from every other endgame of its level. */
  readonly apart: number;
}

export const STANDARDS: Record<Level, Standard> = {
  easy: {
    cards: [
      [5, 7],
      [3, 7],
    ],
    decisions: 2,
    replies: 1,
    apart: 3,
  },
  medium: {
    cards: [
      [8, 10],
      [4, 8],
    ],
    decisions: 3,
    replies: 1,
    apart: 4,
  },
  hard: {
    cards: [
      [11, 14],
      [5, 8],
    ],
    decisions: 3,
    replies: 2,
    apart: 4,
  },
};

/**
 * Would a player lead this without thinking? That is the longest play, or the lowest of its kind among those that
 * break nothing up. At `easy` only the longest play and the lowest card count, since few other leads exist.
 */
function isObvious(first: Turn, key: Play, level: Level): boolean {
  const { hand } = first;
  const natural = hand.plays.filter((play) => hand.without(play).fewestPlays < hand.fewestPlays);
  if (key === inOrder(first)[0] || key === natural[0]) return true;
  const isLowest = natural.includes(key) && !natural.some(({ kind, rank }) => kind === key.kind && rank < key.rank);
  return level !== "easy" && isLowest;
}

/** The fewest decisions and replies of any winning line, each counted by itself. */
function difficultyOf(solver: Solver, turn: Turn): { decisions: number; replies: number } {
  const moves = movesAt(turn);
  if (solver.gaveUp || moves.some((move) => after(turn, move).other.isEmpty)) return { decisions: 0, replies: 0 };
  const winning = moves.filter((move) => solver.winsWith(turn, move));
  const lines = winning.map((move) => {
    const reply = defend(solver, after(turn, move));
    const { decisions, replies } = difficultyOf(solver, after(after(turn, move), reply));
    return { decisions, replies: replies + Number(reply !== null) };
  });
  return {
    decisions: Math.min(...lines.map((line) => line.decisions)) + Number(winning.length < moves.length),
    replies: Math.min(...lines.map((line) => line.replies)),
  };
}

/** Asks the solver about every position that a player can reach. No single line takes more steps than all together. */
function playEveryLine(solver: Solver, turn: Turn, seen = new Set<string>()): void {
  const key = `${turn.hand.index} ${turn.other.index} ${turn.previous?.ranks}`;
  if (turn.other.isEmpty || solver.gaveUp || seen.has(key)) return;
  seen.add(key);
  for (const move of movesAt(turn)) {
    const next = after(turn, move);
    if (!next.other.isEmpty) playEveryLine(solver, after(next, defend(solver, next)), seen);
  }
}

/** An endgame with one winning first move, its key, which is not obvious and can be beaten. */
export interface Puzzle {
  readonly key: string;
  /** Does it meet its level's standard, with every line inside a request's steps? This takes longest. */
  isGood(): boolean;
}

/** Null if the hands make no puzzle. To save time, it is also null if the player holds `likelyKey` and that loses. */
export function appraise([hand, against]: readonly string[], level: Level, likelyKey?: string): Puzzle | null {
  const solver = new Solver(hand, against, REQUEST_STEPS);
  const { first } = solver;
  if (first.hand.fewestPlays < 3) return null;
  const winsOrTakesLong = (play: Play): boolean => solver.winsWith(first, play) || solver.steps < REQUEST_STEPS / 2;
  const plays = [...first.hand.choices.map(({ play }) => play), ...first.hand.plays];
  const key = plays.find(({ ranks }) => ranks === likelyKey) ?? plays.find(winsOrTakesLong);
  if (!key || movesAt(after(first, key)).length === 1 || isObvious(first, key, level)) return null;
  if (!solver.winsWith(first, key) || plays.some((play) => play !== key && winsOrTakesLong(play))) return null;
  return {
    key: key.ranks,
    isGood() {
      const { decisions, replies } = difficultyOf(solver, first);
      if (decisions < STANDARDS[level].decisions || replies < STANDARDS[level].replies) return false;
      playEveryLine(solver, first);
      return !solver.gaveUp;
    },
  };
}
