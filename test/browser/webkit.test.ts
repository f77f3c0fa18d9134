// What players do most, in Safari's engine. A second origin has storage of its own, and so stands for a second device.

import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { bulls, doudizhu, endgame, sudoku, tilelink } from "../../package/index.ts";
import { skipsWebKit } from "../../scripts/webkit.ts";
import { seeds } from "../support.ts";
import { openProxy } from "./proxy.ts";
import { KEYS, openWebKit } from "./webkit-support.ts";

const origin = inject("origin");
let page = null;

const linkTo = (game, puzzle, at = origin) => `${at}/${game}?${new URLSearchParams(puzzle)}`;
const tapOn = (css, isCorner) => page.tap(null, { css, isCorner });
const expectWin = () => page.sees("You won!", "#outcome");

async function winBulls(seed, misses = 0) {
  const [secret] = bulls.solution({ seed }).moves;
  const wrong = [1, 2, 3].slice(0, misses).map((turn) => secret.slice(turn) + secret.slice(0, turn));
  for (const guess of [...wrong, secret]) await page.type(guess + KEYS.enter);
  await expectWin();
}

async function winSudoku(seed, at) {
  const { grid } = sudoku.solution({ seed });
  await page.visit(linkTo("sudoku", { givens: `000${grid.slice(3)}` }, at));
  for (const column of [1, 2, 3]) {
    await tapOn(`#r1c${column}`);
    await tapOn(`.keypad button:nth-of-type(${grid[column - 1]})`);
  }
  await expectWin();
}

/** Plays these ranks or cards, each move when its turn has come. */
async function playCards(moves) {
  for (const move of moves) {
    await expect
      .poll(() => page.run(() => !!document.querySelector(".toolbar > :last-child:enabled:not([aria-disabled=true])")))
      .toBe(true);
    const cards = move === "pass" ? [] : move.match(/.[CDHS]?/g);
    for (const card of cards) await tapOn(`[data-card^="${card}"][aria-pressed=false]`, true);
    await (move === "pass" ? page.tap("Pass") : tapOn(".actions .play"));
  }
}

/** A deal that the landlord wins in a few plays. */
function quickDeal() {
  for (const seed of seeds("quick", 200)) {
    const puzzle = { seed, landlord: 0, bombs: 12 };
    const plays = [];
    let position = doudizhu.position(puzzle);
    while (position.status === "playing" && plays.length < 7) {
      plays.push(doudizhu.hint({ ...puzzle, moves: position.moves }).move);
      position = doudizhu.play({ ...puzzle, moves: [...position.moves, plays.at(-1)], bot: "easy" });
    }
    if (position.status === "won") return { puzzle, plays };
  }
  throw new Error("No deal is won so quickly.");
}

/** What the page has copied, as a paste gives it. */
async function pasted() {
  await page.run(() =>
    (document.querySelector("dialog[open]") ?? document.body).appendChild(document.createElement("textarea")).focus(),
  );
  await page.type("v", KEYS.control);
  await expect.poll(() => page.run(() => document.activeElement.value)).not.toBe("");
  return page.run(() => document.activeElement.value);
}

describe.skipIf(skipsWebKit)("in WebKit", () => {
  beforeAll(async () => {
    page = await openWebKit();
  });
  afterEach(() => page.expectNoFaults());
  afterAll(() => page?.close());

  test("Sudoku is won", () => winSudoku("fig"));

  test("Lianliankan is won, though the player goes to another page in the middle", async () => {
    const puzzle = { seed: "plum", rows: 2, cols: 4, gravity: "left" };
    const take = async (move) => {
      for (const [, row, col] of move.matchAll(/r(\d+)c(\d+)/g)) await tapOn(`[data-at="${row},${col}"]`);
    };
    const [first, ...rest] = tilelink.solution(puzzle).moves;
    await page.visit(linkTo("tilelink", puzzle));
    await take(first);
    await page.sees("3 pairs left");
    // The page that is left saves its clock, and is then frozen. That must not hold up the next one's storage.
    await page.visit(origin);
    await page.visit(linkTo("tilelink", puzzle));
    await page.sees("3 pairs left");
    for (const move of rest) await take(move);
    await expectWin();
  });

  test("Dou Dizhu is won", async () => {
    const { puzzle, plays } = quickDeal();
    await page.visit(linkTo("doudizhu", { ...puzzle, bot: "easy" }));
    for (const name of ["Menu", "Quick bots", "Pass for me when I cannot play"]) await page.tap(name);
    await page.type(KEYS.escape);
    await playCards(plays);
    await expectWin();
  });

  test("an endgame is won", async () => {
    const puzzle = { hands: "33K2-4Q" };
    await page.visit(linkTo("endgame", puzzle));
    await playCards(endgame.solution(puzzle).moves);
    await expectWin();
  });

  test("Bulls and Cows is won, and a friend takes the challenge", async () => {
    await page.visit(linkTo("bulls", { seed: "family" }));
    await winBulls("family", 2);
    await page.tap("Share result");
    await tapOn("dialog[open] input");
    await page.type("ann");
    await page.tap("Copy the result");
    await page.sees("Copied");
    const challenge = (await pasted()).split("\n").at(-1);

    await page.visit(challenge.replace(origin, (await openProxy()).origin));
    await page.sees("ann challenges you");
    await page.sees("verified", ".standings");
    await page.tap("Play");
    await page.sees("To beat: ann");
    await winBulls("family");
    await page.sees("You come first!");
  });

  test("a backup moves a result to another device, which then plays on offline", async () => {
    const daily = `daily-${new Date().toLocaleDateString("sv")}`;
    await page.visit(linkTo("bulls", { seed: daily }));
    await winBulls(daily);
    await page.visit(`${origin}/archive`);
    await page.tap("Move to another device");
    await page.tap("Copy the code");
    await page.sees("Copied");

    const other = await openProxy();
    await page.visit(`${other.origin}/archive`);
    await page.tap("Bring records here");
    await tapOn("dialog[open] textarea");
    await page.type("v", KEYS.control);
    await page.tap("Merge");
    await page.sees("Your records are here");

    const worker = () => page.run(() => navigator.serviceWorker.controller?.state);
    await expect.poll(worker, { timeout: 60_000 }).toBe("activated");
    other.unplug();
    await page.visit(linkTo("bulls", { seed: daily }, other.origin));
    await expectWin();
    await page.visit(linkTo("bulls", { seed: "harbour" }, other.origin));
    await winBulls("harbour", 1);
    await winSudoku("harbour", other.origin);
  });
});
