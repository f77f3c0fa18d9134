import { presets } from "../web/games/tilelink/presets.ts";
import { LEVELS, livesAfter } from "../web/games/tilelink/run/levels.ts";
import { type Deal, firstDeal, redeal } from "../worker/games/tilelink/generate.ts";
import { hintFor } from "../worker/games/tilelink/hints/hint.ts";
import { type Board, copyOf, type Pair, take, tilesOf } from "../worker/games/tilelink/rules/board.ts";
import { GRAVITIES, type Gravity, type Size } from "../worker/games/tilelink/rules/gravity.ts";
import { links } from "../worker/games/tilelink/rules/links.ts";
import type { Options } from "../worker/games/tilelink/schemas.ts";
import { Random } from "../worker/kit/random.ts";
import { percent, type Row, type Section } from "./table.ts";

type Recipe = Size & Pick<Options, "kinds" | "gravity">;

const BOARDS = 2000;
const DEFAULT: Recipe = { rows: 10, cols: 8, kinds: 20, gravity: "none" };
const RECIPES: Record<string, Recipe> = {
  ...presets,
  ...Object.fromEntries(
    (Object.keys(GRAVITIES) as Gravity[]).map((gravity) => [`default, ${gravity}`, { ...DEFAULT, gravity }]),
  ),
};

function legalPairs(board: Board): Pair[] {
  const earlier: number[][] = [];
  const pairs: Pair[] = [];
  for (const b of tilesOf(board)) {
    earlier[board.kindOf[b]] ??= [];
    for (const a of earlier[board.kindOf[b]]) if (links(board, a, b)) pairs.push([a, b]);
    earlier[board.kindOf[b]].push(b);
  }
  return pairs;
}

/** Takes up to so many pairs, each drawn evenly from those that link, and never shuffles. */
function playAtRandom(deal: Deal, random: Random, pairs: number): Board {
  const board = copyOf(deal.board);
  for (let taken = 0; taken < pairs; taken++) {
    const legal = legalPairs(board);
    if (legal.length === 0) break;
    take(board, ...random.pick(legal));
  }
  return board;
}

/** How often a trial succeeds on fresh boards, with the normal approximation to its 95% interval. */
export function rateOf(
  recipe: Recipe,
  boards: number,
  trial: (deal: Deal, random: Random) => boolean,
): [number, number] {
  let count = 0;
  for (let i = 0; i < boards; i++) {
    const random = Random.from(`bench-${i}`);
    if (trial(firstDeal({ ...recipe, shuffles: 0 }, random), random)) count++;
  }
  const rate = count / boards;
  return [rate, 1.96 * Math.sqrt((rate * (1 - rate)) / boards)];
}

export const clearsAtRandom = (deal: Deal, random: Random): boolean =>
  playAtRandom(deal, random, Infinity).tilesLeft === 0;

function hintIsUnknown(deal: Deal, random: Random): boolean {
  const board = playAtRandom(deal, random, 1 + random.below(deal.plan.length / 2));
  return hintFor({ deal, board, shufflesLeft: 0 }).outlook === "unknown";
}

function row(measure: string, [rate, margin]: [number, number]): Row {
  return { measure, value: percent(rate), beside: `± ${percent(margin)} at 95%, ${BOARDS} boards` };
}

/** Random play through the classic run, which shuffles only when no pair links. */
function finishesRun(_: Deal, random: Random): boolean {
  const cleared: { shufflesLeft: number }[] = [];
  for (const level of LEVELS) {
    let shufflesLeft = livesAfter(cleared);
    let board = playAtRandom(firstDeal({ ...level, shuffles: 0 }, random), random, Infinity);
    for (; board.tilesLeft > 0; shufflesLeft--) {
      if (shufflesLeft === 0) return false;
      board = playAtRandom(redeal(board, random), random, Infinity);
    }
    cleared.push({ shufflesLeft });
  }
  return true;
}

export const tilelink: Section = () => [
  ...Object.entries(RECIPES).flatMap(([name, recipe]) => [
    row(`Lianliankan, ${name}: random play clears`, rateOf(recipe, BOARDS, clearsAtRandom)),
    row(`Lianliankan, ${name}: hint is unknown after random play`, rateOf(recipe, BOARDS, hintIsUnknown)),
  ]),
  ...LEVELS.map((level, i) =>
    row(`Lianliankan, level ${i + 1}: random play clears`, rateOf(level, BOARDS, clearsAtRandom)),
  ),
  row("Lianliankan: random play finishes the run", rateOf(LEVELS[0], BOARDS, finishesRun)),
];
