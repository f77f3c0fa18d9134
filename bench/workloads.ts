import { bulls, doudizhu, endgame, type GameId, games, sudoku, tilelink } from "../package/index.ts";
import { boardOf, pointOf, take } from "../worker/games/tilelink/rules/board.ts";
import { anyPair } from "../worker/games/tilelink/rules/links.ts";
import { formatMove } from "../worker/games/tilelink/rules/notation.ts";
import { gameList } from "../worker/http/routes.ts";
import type { Hint, Position } from "../worker/kit/game.ts";
import type { PublishedGame } from "../worker/kit/publish.ts";
import { Random } from "../worker/kit/random.ts";

export interface Call {
  readonly url: string;
  readonly init?: { method: "POST"; body: string };
  /** Set where the answer is a refusal. */
  readonly status?: number;
}

type Query = Readonly<Record<string, string | number | boolean>>;

function call(path: string, query: Query, body?: object): Call {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  return { url: `/v1/${path}?${search}`, init: body && { method: "POST", body: JSON.stringify(body) } };
}

const LARGEST = { rows: 16, cols: 30, gravity: "down", shuffles: 5 } as const;
const WIDEST_CODES = { length: 5, repeats: true };
/** It has no solution, which takes a plain search very long to see. */
const NEARLY_EMPTY = "000005000000601003980000000040500000000106007002000005501000060000000000000000000";
/** Its hints need chains and contradictions. */
const DEEP = "280090014400002005030100002302600500050903060000001703800009050500700006040030080";
const FIVE_SHUFFLES = Array<string>(5).fill("shuffle");

/** A diabolical puzzle played by hints up to its first step of that level. */
function hintAtHardStep(seed: string): Call {
  const puzzle = { seed, level: "diabolical" } as const;
  const moves: string[] = [];
  for (;;) {
    const { move, reason, steps } = sudoku.hint({ ...puzzle, moves });
    const isHardStep = reason.code === "too_deep" || steps.some(({ rating }) => rating >= 5);
    if (isHardStep || sudoku.play({ ...puzzle, moves }).view.blanks === 1)
      return call("sudoku/hint", puzzle, { moves });
    moves.push(move);
  }
}

function longestSudoku(seed: string, write: (move: string) => string = String): Call {
  const puzzle = { seed, level: "diabolical" } as const;
  const [first] = sudoku.solution(puzzle).moves;
  return call("sudoku/play", puzzle, {
    moves: Array.from({ length: 2000 }, (_, i) => write(`${first.slice(0, -1)}${i % 10}`)),
  });
}

const fullWidth = (text: string): string =>
  text.replace(/./g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

/** As much of this text as a body may hold, between a start and an end. It holds no grid. */
function oddText(start: string, piece: string, end = ""): Call {
  const count = Math.floor((64 * 1024 - start.length - end.length) / Buffer.byteLength(piece));
  return { url: "/v1/sudoku/solve", init: { method: "POST", body: start + piece.repeat(count) + end }, status: 400 };
}

/** Seventeen givens of a puzzle with one of them changed: few clues, and often a hidden contradiction. */
function sparseGrid(seed: string): Call {
  const random = Random.from(seed);
  const { givens } = sudoku.position({ seed }).view;
  const kept = random.shuffle([...givens].flatMap((digit, cell) => (digit === "0" ? [] : cell))).slice(0, 17);
  const digits = [...givens].map((digit, cell) =>
    cell === kept[0] ? 1 + random.below(9) : kept.includes(cell) ? digit : 0,
  );
  return call("sudoku/solve", {}, { grid: digits.join("") });
}

/** The largest board, sliding along its long side, after five shuffles and a pair that may be off its known solution. */
function hintAfterShuffles(seed: string): Call {
  const puzzle = { seed, ...LARGEST, gravity: "left" } as const;
  const { board } = tilelink.play({ ...puzzle, moves: FIVE_SHUFFLES }).view;
  const pairs = board.flatMap((kinds, row) =>
    kinds.flatMap((kind, col) => (kind === kinds[col + 1] ? `r${row + 1}c${col + 1}-r${row + 1}c${col + 2}` : [])),
  );
  return call("tilelink/hint", puzzle, { moves: [...FIVE_SHUFFLES, ...pairs.slice(-1)] });
}

/** The tallest board after five shuffles and 99 pairs, each the first that links, so no known solution is left. */
function hintAfterPairs(seed: string, gravity: "down" | "inward"): Call {
  const puzzle = { seed, ...LARGEST, rows: 30, cols: 16, gravity };
  const board = boardOf(tilelink.play({ ...puzzle, moves: FIVE_SHUFFLES }).view.board, gravity);
  const moves = [...FIVE_SHUFFLES];
  for (let pair = anyPair(board); pair && moves.length < FIVE_SHUFFLES.length + 99; pair = anyPair(board)) {
    moves.push(formatMove(pair.map((tile) => pointOf(board.cellOf[tile]))));
    take(board, ...pair);
  }
  // A board that is stuck by then has ended the game.
  return call("tilelink/hint", puzzle, { moves: anyPair(board) ? moves : moves.slice(0, -1) });
}

function scoredGuesses(seed: string, guesses: readonly string[]): Call {
  const [secret] = bulls.solution({ seed, ...WIDEST_CODES }).moves;
  const moves = guesses.filter((guess) => guess !== secret);
  const { history } = bulls.play({ seed, ...WIDEST_CODES, guesses: 20, moves }).view;
  return call("bulls/solve", WIDEST_CODES, { history, compare: "56789" });
}

/** The landlord's turn halfway through a game against easy bots. */
function midGame(seed: string): Call {
  const puzzle = { seed, landlord: 0 };
  let moves: string[] = [];
  for (let turn = 0; turn < 4; turn++) {
    const next = doudizhu.play({ ...puzzle, moves: [...moves, doudizhu.hint({ ...puzzle, moves }).move], bot: "easy" });
    if (next.status === "playing") moves = next.moves;
  }
  return call("doudizhu/hint", puzzle, { moves });
}

type Workloads = Readonly<Record<string, (seed: string) => Call>>;

/** A default puzzle at the player's first turn, and a good move from there. */
function firstTurn({ id, usualBot }: PublishedGame, seed: string): { moves: string[]; move: string; bot?: string } {
  const { play, hint } = games[id as GameId] as unknown as Record<string, (input: object) => Position & Hint>;
  const { moves } = play({ seed, moves: [], bot: usualBot });
  return { moves, move: hint({ seed, moves }).move, bot: usualBot };
}

const usualOf = (game: PublishedGame, { id } = game): Workloads => ({
  [`${id} page`]: (seed) => ({ url: `/${id}?seed=${seed}` }),
  [id]: (seed) => call(id, { seed }),
  [`${id} play`](seed) {
    const { moves, move, bot } = firstTurn(game, seed);
    return call(`${id}/play`, { seed }, { moves: [...moves, move], bot });
  },
  [`${id} hint`]: (seed) => call(`${id}/hint`, { seed }, { moves: firstTurn(game, seed).moves }),
});

/** What visitors ask for: each game's default puzzle as a page, a position, a first move and a hint. */
export const USUAL: Workloads = Object.assign({}, ...gameList.map((game) => usualOf(game)));

export const LARGEST_PNG = "tilelink board.png, 16×30";

/** What a chat app asks for, to preview a link. */
export const PNGS: Workloads = {
  ...Object.fromEntries(
    gameList.map(({ id }) => [`${id} board.png`, (seed: string) => call(`${id}/board.png`, { seed })]),
  ),
  [LARGEST_PNG]: (seed) => call("tilelink/board.png", { seed, ...LARGEST }),
};

/** The other routes, and each at the most expensive request that we know. */
export const EXPENSIVE: Workloads = {
  games: () => call("games", {}),
  daily: () => call("daily", { date: "2027-01-01" }),
  "openapi.json": () => call("openapi.json", {}),
  "a path of 4,000 broken escapes": () => ({ url: `/v1/${"%80x".repeat(4000)}`, status: 404 }),
  "bulls solve, 100,000 secrets, 1 score": (seed) => scoredGuesses(seed, ["01234"]),
  "bulls solve, 100,000 secrets, 20 alike scores": (seed) => scoredGuesses(seed, Array<string>(20).fill("00000")),
  "bulls solve, 100,000 secrets, a wrong score": () => {
    const history = [0, 1].map((bulls) => ({ guess: "00000", bulls, cows: 0 }));
    return { ...call("bulls/solve", WIDEST_CODES, { history }), status: 422 };
  },
  "tilelink board.svg, 16×30": (seed) => call("tilelink/board.svg", { seed, ...LARGEST }),
  "tilelink solution, 16×30": (seed) => call("tilelink/solution", { seed, ...LARGEST }),
  "tilelink play, 16×30, whole game": (seed) =>
    call("tilelink/play", { seed, ...LARGEST }, tilelink.solution({ seed, ...LARGEST })),
  "tilelink hint, 16×30, 5 shuffles": hintAfterShuffles,
  "tilelink hint, 30×16, 5 shuffles, 99 pairs": (seed) => hintAfterPairs(seed, "down"),
  "tilelink hint, 30×16 inward, 5 shuffles, 99 pairs": (seed) => hintAfterPairs(seed, "inward"),
  "sudoku hard": (seed) => call("sudoku", { seed, level: "hard" }),
  "sudoku diabolical": (seed) => call("sudoku", { seed, level: "diabolical" }),
  "sudoku jigsaw, hard, hint": (seed) => call("sudoku/hint", { seed, variant: "jigsaw", level: "hard" }, { moves: [] }),
  "sudoku killer, hard, hint": (seed) => call("sudoku/hint", { seed, variant: "killer", level: "hard" }, { moves: [] }),
  "sudoku killer, hard, explain": (seed) =>
    call("sudoku/explain", {}, { grid: "0".repeat(81), puzzle: { seed, variant: "killer", level: "hard" } }),
  "sudoku killer, hard, board.png": (seed) => call("sudoku/board.png", { seed, variant: "killer", level: "hard" }),
  "sudoku lesson": (seed) => call("sudoku/lesson", { seed, technique: "xyz_wing" }),
  "sudoku explain, diabolical": (seed) =>
    call("sudoku/explain", {}, { grid: sudoku.position({ seed, level: "diabolical" }).view.givens }),
  "sudoku board.txt": (seed) => call("sudoku/board.txt", { seed }),
  "sudoku play, 2,000 moves": longestSudoku,
  "sudoku play, 2,000 full-width moves": (seed) => longestSudoku(seed, fullWidth),
  "sudoku hint, diabolical step": hintAtHardStep,
  "sudoku solve, diabolical": (seed) =>
    call("sudoku/solve", {}, { grid: sudoku.position({ seed, level: "diabolical" }).view.givens }),
  "sudoku solve, 17 givens, one changed": sparseGrid,
  "sudoku solve, 17 givens, no solution": () => call("sudoku/solve", {}, { grid: NEARLY_EMPTY }),
  "sudoku solve, 64 KiB of odd text": () => oddText("", `a ${"a… ".repeat(64)} bc 1\n`),
  "sudoku solve, 64 KiB of odd JSON": () => oddText("[", `"a",1,\n`, "1]"),
  "sudoku explain, the deepest known": () => call("sudoku/explain", {}, { grid: DEEP }),
  "doudizhu deal, 12 bombs": (seed) => call("doudizhu/deal", { seed, bombs: 12 }),
  "doudizhu play, experts bid and open": (seed) => call("doudizhu/play", { seed }, { moves: ["pass"], bot: "expert" }),
  "doudizhu play, experts open, 12 bombs": (seed) =>
    call("doudizhu/play", { seed, bombs: 12, landlord: 1 }, { moves: [], bot: "expert" }),
  "doudizhu play, experts rob and open": (seed) =>
    call("doudizhu/play", { seed, bidding: "rob" }, { moves: ["pass"], bot: "expert" }),
  "doudizhu advise, the first lead": (seed) =>
    call("doudizhu/advise", {}, { hand: doudizhu.position({ seed, landlord: 0 }).view.hand.join(""), plays: [] }),
  "doudizhu page, experts open": (seed) => ({ url: `/doudizhu?seed=${seed}&landlord=1` }),
  "doudizhu hint, mid-game": midGame,
  "endgame hint, hard": (seed) => call("endgame/hint", { seed, level: "hard" }, { moves: [] }),
  "endgame play, hard, whole game": (seed) =>
    call("endgame/play", { seed, level: "hard" }, endgame.solution({ seed, level: "hard" })),
  "endgame play, one's own, out of steps": () => ({
    ...call("endgame/play", { hands: "3566899K2B-334456779TQKAA" }, { moves: ["6"] }),
    status: 422,
  }),
};
