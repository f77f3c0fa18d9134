import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { sudoku as library } from "../package/index.ts";
import { generate } from "../worker/games/sudoku/generate/generate.ts";
import type { Level } from "../worker/games/sudoku/ladder/levels.ts";
import { type Grid, gridOf, textOf } from "../worker/games/sudoku/rules/grid.ts";
import { GridReader } from "../worker/games/sudoku/tools/read-grid.ts";
import { streamsOf } from "../worker/kit/random.ts";
import type { Row, Section } from "./table.ts";

/** The programs take turns, and each keeps its best round, so that other work on the machine matters little. */
const ROUNDS = 3;
const ROUND_MS = 300;
const OWN_PUZZLES = 1000;
const QQWING_PUZZLES = 100;
const SOLO_PUZZLES = 200;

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
function program(name: string, count: number, flags: string, input = ""): TimedRun {
  function time(line: string): number {
    const start = performance.now();
    const { status } = spawnSync(name, line.split(" "), { input, stdio: ["pipe", "ignore", "ignore"] });
    return status === 0 ? performance.now() - start : Number.NaN;
  }
  return () => (1000 * count) / Math.max(time(flags) - time("--version"), 0.001) || 0;
}

/** tdoku's own benchmark program, `run_benchmark`, if it is on the PATH as `tdoku`. It looks for a second solution. */
function tdoku(lines: readonly string[]): TimedRun {
  return () => {
    const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
    const file = join(folder, "puzzles");
    writeFileSync(file, lines.map((line) => `${line.replaceAll("0", ".")}\n`).join(""));
    // The puzzles as they are, for a second after a second's warm-up, with the figures as CSV.
    const flags = `-s tdoku -r0 -n ${lines.length} -w 1 -t 1 -c1`.split(" ");
    const { stdout } = spawnSync("tdoku", [...flags, file], { encoding: "utf8" });
    rmSync(folder, { recursive: true });
    return Number(stdout?.split(",").at(-4)) || 0;
  };
}

function bestRates(...runs: TimedRun[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => runs.map((run) => run()));
  return runs.map((_, index) => Math.max(...rounds.map((round) => round[index])));
}

const perSecond = (rate: number): string => `${Math.round(rate).toLocaleString("en")}/s`;

function against(ours: number, name: string, theirs: number): string {
  if (theirs === 0) return `${name} is not installed`;
  return `${(ours / theirs).toFixed(ours < 10 * theirs ? 2 : 0)}× ${name} (${perSecond(theirs)})`;
}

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
function solving(name: string, puzzles: Grid[]): Row[] {
  const lines = puzzles.map(textOf);
  const boards = puzzles.map((grid) => Array.from(grid, (digit) => digit - 1));
  const peer = new SudokuSolver({ childMatrixWidth: 3 });
  const filled = new Array<number>(81).fill(0);
  const [ours, simd, plain, npm] = bestRates(
    repeated(lines.length, () => lines.map((grid) => library.solve({ grid, rate: false }))),
    tdoku(lines),
    program("qqwing", lines.length, "--solve --count-solutions --one-line", `${lines.join("\n")}\n`),
    repeated(boards.length, () => boards.map((board) => peer.solve(board, filled))),
  );
  const [rated] = bestRates(repeated(lines.length, () => lines.map((grid) => library.solve({ grid }))));
  const peers = [
    against(ours, "tdoku", simd),
    against(ours, "qqwing", plain),
    against(ours, "@algorithm.ts/sudoku without proof", npm),
  ];
  return [
    { measure: `Sudoku solved and proven unique, ${name}`, value: perSecond(ours), beside: peers.join(", ") },
    { measure: `Sudoku solved and rated, ${name}`, value: perSecond(rated) },
  ];
}

/** qqwing's puzzles have no symmetry either. */
function generating(): Row {
  let index = 0;
  const [ours, theirs] = bestRates(
    repeated(100, () => Array.from({ length: 100 }, () => puzzleAt("hard", index++))),
    program("qqwing", QQWING_PUZZLES, `--generate ${QQWING_PUZZLES} --difficulty intermediate --one-line`),
  );
  return {
    measure: "Sudoku generated, hard",
    value: perSecond(ours),
    beside: against(ours, "qqwing intermediate", theirs),
  };
}

/** Each kind, with the nearest parameters of Simon Tatham's Solo: di needs intersections, and db only singles. */
const KINDS = [
  ["4 × 4", { size: 4 }, "2x2db"],
  ["6 × 6", { size: 6 }, "2x3db"],
  ["diagonal 6 × 6", { size: 6, variant: "diagonal" }, "2x3xdb"],
  ["diagonal", { variant: "diagonal" }, "3x3xdi"],
  ["jigsaw 6 × 6", { size: 6, variant: "jigsaw" }, "6jdb"],
  ["jigsaw", { variant: "jigsaw" }, "9jdi"],
  ["killer 6 × 6", { size: 6, variant: "killer" }, "2x3k"],
  ["killer", { variant: "killer" }, "3x3k"],
] as const;

/** Debian's sgt-puzzles has Solo as /usr/games/sgt-solo. */
const generatingKinds = (): Row[] =>
  KINDS.map(([name, kind, parameters]) => {
    let index = 0;
    const make = (): unknown => library.position({ seed: `bench-${index++}`, level: "hard", ...kind });
    const [ours, theirs] = bestRates(
      repeated(20, () => Array.from({ length: 20 }, make)),
      program("sgt-solo", SOLO_PUZZLES, `--generate ${SOLO_PUZZLES} ${parameters}#bench`),
    );
    return {
      measure: `Sudoku generated, ${name}, hard`,
      value: perSecond(ours),
      beside: against(ours, `Solo ${parameters}`, theirs),
    };
  });

export const sudoku: Section = (files) => {
  const own = (): Grid[] => Array.from({ length: OWN_PUZZLES }, (_, index) => puzzleAt("diabolical", index));
  const solved = files.flatMap((file) => solving(basename(file), readPuzzles(file)));
  return [...(files.length > 0 ? solved : solving("diabolical", own())), generating(), ...generatingKinds()];
};
