// The requests that vectors.json pins. Those with moves are worked out once, when their vector is first written.

import { games } from "../../package/index.ts";
import { games as published } from "../../worker/games/index.ts";
import { PRACTICE_TECHNIQUES } from "../../worker/games/sudoku/rules/steps.ts";
import { describeParameter } from "../../worker/kit/descriptions.ts";
import { kindSets } from "../games/sudoku/kind-guarantees.ts";
import { FINGERPRINTS } from "./check.ts";

const url = (path, query) => `/v1/${path}?${decodeURIComponent(String(new URLSearchParams(query)))}`;

/** Every combination of these values. */
const product = (choices) =>
  Object.entries(choices).reduce(
    (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    [{}],
  );

const from = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const GRAVITIES = ["none", "down", "up", "left", "right"];
const HALVED = ["split", "meet", "shear"].flatMap((name) => [`${name}_vertical`, `${name}_horizontal`]);
const CLASSIC_GRAVITIES = [...HALVED, "outward", "inward"];
const LAYOUTS = "heart diamond ring cross butterfly cat house pine hourglass trophy 101-010-110-001 10-01".split(" ");
const SEEDS = [
  "banana",
  "daily-2026-12-25",
  "daily-2028-02-29",
  "１２３",
  "Mum’s ❤\ufe0f",
  "斗地主 🎲",
  "J\u030cΣ",
  "x".repeat(64),
];
const PUZZLE_PATHS = ["bulls/solution", "tilelink", "sudoku", "doudizhu/deal"];
const BOARDS = [
  {},
  { rows: 2, cols: 2, kinds: 2 },
  { rows: 3, cols: 4, kinds: 6 },
  { rows: 2, cols: 30, kinds: 1 },
  { kinds: 40 },
  { rows: 30, cols: 16 },
  { rows: 16, cols: 30 },
];

/** Games that get their cases from their schemas, and so need no line here. */
const LATER_GAMES = Object.keys(games).filter((id) => !(id in FINGERPRINTS));

function casesOf(id) {
  const choices = Object.entries(published[id].options).flatMap(([name, option]) => {
    const { enum: values = [], examples = [] } = describeParameter(name, option);
    return [
      ...values.map((value) => ({ seed: "1..50", [name]: value })),
      ...examples.map((value) => ({ [name]: value })),
    ];
  });
  return [...SEEDS.map((seed) => ({ seed })), ...choices].map((query) => url(id, query));
}

export const FIXED = [
  ...LATER_GAMES.flatMap(casesOf),
  ...PUZZLE_PATHS.flatMap((path) => SEEDS.map((seed) => url(path, { seed }))),
  ...["2026-12-25", "2028-02-29", "2027-01-14", "2027-01-15"].map((date) => url("daily", { date })),
  ...product({
    seed: ["1..50", "daily-2027-01-15", "daily-2028-02-29", "1969-12-31", "斗地主 2100-03-01"],
    edition: [2],
    level: ["easy", "medium", "hard"],
  }).map((query) => url("endgame", query)),
  url("daily", { date: "2027-01-15", series: "club" }),
  url("endgame", { hands: "5TTJJQQ2-33AA", previous: "K", moves: "2" }),
  url("endgame", { hands: "3BR-45", previous: "AA" }),
  // The signs for jokers and tens, some of which depend on the other cards.
  ...["5QQK2-558AD", "0Z-X", "3Y-45", "3Y-X", "3大小王-4", "双王-4", "AD-KD", "AD-KH"].map((hands) =>
    url("endgame", { hands }),
  ),
  url("endgame", { hands: "TBR-4", moves: "0,X,Z" }),
  url("doudizhu", {
    seed: "house rules",
    bidding: "rob",
    doubling: true,
    moves: "叫地主,抢地主,不抢,抢,加倍,不加倍,加倍",
  }),
  ...product({ seed: ["1..20"], length: from(3, 5), symbols: from(6, 10), repeats: [false, true] }).map((query) =>
    url("bulls/solution", query),
  ),
  ...product({
    seed: ["banana", "1..200"],
    level: ["easy", "medium", "hard", "diabolical"],
    symmetry: ["rotational", "none"],
  }).map((query) => url("sudoku", query)),
  ...product({ seed: ["banana", "1..60"], technique: PRACTICE_TECHNIQUES }).map((query) => url("sudoku", query)),
  ...kindSets.flatMap((kind) => ["banana", "1..40"].map((seed) => url("sudoku", { seed, ...kind }))),
  ...product({ seed: ["banana", "1..40"], bombs: from(0, 12) }).map((query) => url("doudizhu/deal", query)),
  ...BOARDS.flatMap((board) =>
    product({
      seed: ["1..10"],
      gravity: GRAVITIES,
      shuffles: [5],
      moves: ["", "shuffle", Array(5).fill("shuffle")],
    }).map((query) => url("tilelink", { ...board, ...query })),
  ),
  ...[
    ...product({ gravity: CLASSIC_GRAVITIES }),
    ...product({ gravity: CLASSIC_GRAVITIES, rows: [7], cols: [4] }),
    ...product({ gravity: CLASSIC_GRAVITIES, rows: [16], cols: [29] }),
    ...product({ layout: LAYOUTS }),
  ].flatMap((board) => ["", "shuffle"].map((moves) => url("tilelink", { seed: "1..10", ...board, moves }))),
];

function playByHints(id, puzzle, moveCount, interject = () => undefined, opening = []) {
  const bot = published[id].operations.play.bodyFields.includes("bot") ? "easy" : undefined;
  let position = games[id].play({ ...puzzle, moves: opening, bot });
  while (position.status === "playing" && position.moves.length < moveCount) {
    const { moves } = position;
    position = games[id].play({
      ...puzzle,
      moves: [...moves, interject(moves) ?? games[id].hint({ ...puzzle, moves }).move],
      bot,
    });
  }
  return position.moves;
}

const shuffleEverySeventh = (moves) => (moves.length % 7 === 6 && moves.length < 21 ? "shuffle" : undefined);

const wrongLead = (seed) => (moves) =>
  moves.length > 0 ? undefined : games.endgame.position({ seed, level: "hard" }).view.legal[0];

/** The start of a URL, and how to find the moves that end it. */
export const PLAYED = [
  ...Object.keys(games).map((id) => [id, { seed: "whole game" }, Number.POSITIVE_INFINITY]),
  ...[0, 1, 2].map((seat) => [
    "doudizhu",
    { seed: "whole game", bombs: 6, seat, landlord: 1 },
    Number.POSITIVE_INFINITY,
  ]),
  ...[
    [{ bidding: "rob" }, "call,rob,rob,rob"],
    [{ bidding: "rob", doubling: true, first: 1 }, "pass,call,rob,pass,double,pass,double"],
    [{ doubling: true, first: 2 }, "bid1,bid2,pass,pass,double,double,pass"],
    [{ landlord: 2, doubling: true }, "pass,double,double"],
  ].map(([rules, calls]) => [
    "doudizhu",
    { seed: "house rules", ...rules },
    Number.POSITIVE_INFINITY,
    undefined,
    calls.split(","),
  ]),
  ...[...GRAVITIES, ...CLASSIC_GRAVITIES].map((gravity) => [
    "tilelink",
    { seed: "shuffled late", gravity, kinds: 34 },
    24,
    shuffleEverySeventh,
  ]),
  // The defender's answers in a lost game, where it chooses among winning moves.
  ...from(1, 6).map((i) => ["endgame", { seed: `lost ${i}`, level: "hard" }, 20, wrongLead(`lost ${i}`)]),
].map(([id, puzzle, ...how]) => [`${url(id, puzzle)}&moves=`, () => playByHints(id, puzzle, ...how)]);
