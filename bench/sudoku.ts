import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { generate } from "../worker/games/sudoku/generate/generate.ts";
import type { Level } from "../worker/games/sudoku/ladder/levels.ts";
import { type Grid, gridOf, textOf } from "../worker/games/sudoku/rules/grid.ts";
import { solve } from "../worker/games/sudoku/solver/solve.ts";
import { GridReader } from "../worker/games/sudoku/tools/read-grid.ts";
import { streamsOf } from "../worker/kit/random.ts";
import type { Row, Section } from "./table.ts";

/** The programs take turns, and each keeps its best round, so that other work on the machine matters little. */
const ROUNDS = 3;
const ROUND_MS = 300;
const OWN_PUZZLES = 1000;
const QQWING_PUZZLES = 100;

/** Does a batch of work, and says how many puzzles a second that was; 0 if it cannot run here. */
type TimedRun = () => number;

function repeated(count: number, batch: () => void): TimedRun {
  return () => {
    const start = performance.now();
    let done = 0;
    for (; performance.now() - start < ROUND_MS; done += count) batch();
    return (1000 * done) / (performance.now() - start);
  };
}

/** The time that the program takes to start is measured apart, and left out. */
function qqwing(count: number, flags: string, input = ""): TimedRun {
  function time(line: string): number {
    const start = performance.now();
    const { status } = spawnSync("qqwing", line.split(" "), { input, stdio: ["pipe", "ignore", "ignore"] });
    return status === 0 ? performance.now() - start : Number.NaN;
  }
  return () => (1000 * count) / Math.max(time(flags) - time("--version"), 0.001) || 0;
}

function bestRates(...runs: TimedRun[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => runs.map((run) => run()));
  return runs.map((_, index) => Math.max(...rounds.map((round) => round[index])));
}

const perSecond = (rate: number): string => `${Math.round(rate).toLocaleString("en")}/s`;

const against = (ours: number, name: string, theirs: number): string =>
  theirs > 0 ? `${(ours / theirs).toFixed(0)}× ${name} (${perSecond(theirs)})` : `${name} is not installed`;

function readPuzzles(file: string): Grid[] {
  const grids: Grid[] = [];
  const reader = new GridReader((cells) => grids.push(gridOf(cells)));
  for (const line of [...readFileSync(file, "utf8").split(/\r?\n/), null]) {
    const fault = line === null ? reader.end() : reader.read(line);
    if (fault) throw new Error(`${file}: ${fault.code}`);
  }
  return grids;
}

const puzzleAt = (level: Level, index: number): Grid =>
  generate({ level, symmetry: "none" }, streamsOf({ game: "sudoku", edition: 1, seed: `bench-${index}` })).givens;

/** Like qqwing, ours starts from text and ends in text. The npm solver stops at one solution, and so proves nothing. */
function solving(name: string, puzzles: Grid[]): Row {
  const lines = puzzles.map(textOf);
  const boards = puzzles.map((grid) => Array.from(grid, (digit) => digit - 1));
  const peer = new SudokuSolver({ childMatrixWidth: 3 });
  const filled = new Array<number>(81).fill(0);
  const [ours, theirs, npm] = bestRates(
    repeated(lines.length, () => lines.map((line) => solve(gridOf(line)).map(textOf))),
    qqwing(lines.length, "--solve --count-solutions --one-line", `${lines.join("\n")}\n`),
    repeated(boards.length, () => boards.map((board) => peer.solve(board, filled))),
  );
  return {
    measure: `Sudoku solved and proven unique, ${name}`,
    value: perSecond(ours),
    beside: `${against(ours, "qqwing", theirs)}, ${against(ours, "@algorithm.ts/sudoku without proof", npm)}`,
  };
}

/** qqwing's puzzles have no symmetry either. */
function generating(): Row {
  let index = 0;
  const [ours, theirs] = bestRates(
    repeated(100, () => Array.from({ length: 100 }, () => puzzleAt("hard", index++))),
    qqwing(QQWING_PUZZLES, `--generate ${QQWING_PUZZLES} --difficulty intermediate --one-line`),
  );
  return {
    measure: "Sudoku generated, hard",
    value: perSecond(ours),
    beside: against(ours, "qqwing intermediate", theirs),
  };
}

export const sudoku: Section = (files) => {
  const own = (): Grid[] => Array.from({ length: OWN_PUZZLES }, (_, index) => puzzleAt("diabolical", index));
  const solved = files.map((file) => solving(basename(file), readPuzzles(file)));
  return [...(files.length > 0 ? solved : [solving("diabolical", own())]), generating()];
};
