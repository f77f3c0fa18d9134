import { expect, test } from "vitest";
import { faceOf, laidOut } from "../../../worker/cards/art.ts";
import { DECK } from "../../../worker/cards/cards.ts";
import { en } from "../../../worker/games/doudizhu/messages/en.ts";
import { picture } from "../../../worker/games/doudizhu/picture/picture.ts";
import { viewFrom } from "../../../worker/games/doudizhu/referee.ts";
import { toSvg } from "../../../worker/kit/picture/svg.ts";
import { seeds } from "../../support.ts";
import { dealt, endgame, HOUSE, play, randomGame } from "./tables.ts";

const svgOf = (view) => toSvg(picture.scene(view, en.captions));

const facesIn = (svg) => [...svg.matchAll(/href="#card-(\w+)"/g)].map(([, card]) => card);

test("all 54 cards differ without their colours", () => {
  const outlines = DECK.map((card) => faceOf(card).map(({ d }) => d));
  expect(outlines.flat()).not.toContain(undefined);
  expect(new Set(outlines.map(String)).size).toBe(54);
});

test("a play is laid out body first, and high to low", () => {
  expect(laidOut([..."333444KA"]).join("")).toBe("444333AK");
});

test("the first picture is nearly square, with the player's 17 cards up and the other 37 down", () => {
  const view = viewFrom(dealt("picture"), 1);
  const svg = svgOf(view);
  const [width, height] = svg.match(/viewBox="0 0 (\d+) (\d+)"/).slice(1);
  expect(Math.abs(height / width - 1)).toBeLessThan(0.1);
  expect(facesIn(svg)).toEqual(view.hand.toReversed());
  expect(svg.match(/href="#back"/g)).toHaveLength(37);
});

test("every picture shows the hand and the play to beat, and the other hands only at the end", () => {
  for (const table of seeds("picture", 3).flatMap((seed) => randomGame(seed, { bombs: 2 }))) {
    const view = viewFrom(table, 0);
    const svg = svgOf(view);
    const faces = facesIn(svg);
    const toBeat = view.previous ? view.history.findLast(({ type }) => type).cards : [];
    const hidden = [...table.hands[1], ...table.hands[2]].filter((card) => !view.kitty?.includes(card));
    expect(faces).toEqual(expect.arrayContaining([...view.hand, ...toBeat, ...(view.kitty ?? [])]));
    expect(hidden.filter((card) => faces.includes(card))).toEqual(view.phase === "over" ? hidden : []);
    expect(svg).not.toMatch(/undefined|NaN|null/);
  }
});

test("bids, the stake and the scores are written out", () => {
  const bidding = svgOf(viewFrom(play(dealt("picture"), "bid2", "pass"), 0));
  for (const text of [">Bid 2<", ">Pass<", "Bidding stands at 2."]) expect(bidding).toContain(text);
  const end = viewFrom(randomGame("picture", { landlord: 1 }).at(-1), 0);
  for (const text of [`>+${Math.max(...end.scores)}<`, `>${Math.min(...end.scores)}<`, `stake ${end.stake}.`]) {
    expect(svgOf(end)).toContain(text);
  }
});

test("a pass is named by what it turns down, and the text says what may be said", () => {
  const view = viewFrom(play(dealt("picture", HOUSE), "call", "pass", "pass", "double", "pass"), 0);
  for (const text of [">Double<", ">No double<", ">×2<", "Who doubles?"]) expect(svgOf(view)).toContain(text);
  expect(picture.text(view, en.captions)).toMatch(/Doubled: seat 1\n.*\nSay: +pass, double/);
});

test("the text lists all that each seat has played", () => {
  const table = play(endgame("3344562", "779BR", "88K5"), ..."33 77 88 pass pass K 2 B pass".split(" "));
  const lines = ["Seat 0 played: 33 2", "Seat 1 played: 77 B", "Seat 2 played: 88 K"];
  expect(picture.text(viewFrom(table, 0), en.captions)).toContain(lines.join("\n"));
});
