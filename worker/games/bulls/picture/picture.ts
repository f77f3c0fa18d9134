import type { Picture } from "../../../kit/game.ts";
import { box, type Mark, PALETTE, type Scene, words } from "../../../kit/picture/scene.ts";
import type { Captions } from "../messages/en.ts";
import type { Turn, View } from "../schemas.ts";

const MARGIN = 16;
const TILE = 40;
const PITCH = 48;
const NUMBER_WIDTH = 32;
const SCORE_WIDTH = 72;
const SECRET_GAP = 12;
const FEWEST_ROWS = 3;
const CAPTION_HEIGHT = 32;

const FONTS = { digit: { size: 24 }, score: { size: 20 }, note: { size: 16 } };

const topOf = (row: number): number => MARGIN + row * PITCH + (row > 0 ? SECRET_GAP : 0);
const leftOf = (place: number): number => MARGIN + NUMBER_WIDTH + place * PITCH;
const shownSecret = ({ secret, length }: View): string => secret ?? "?".repeat(length);

function outcome({ history, guessesLeft, secret }: View, captions: Captions): string {
  if (secret === null) return captions.guessesLeft(guessesLeft);
  return history.at(-1)?.guess === secret ? captions.found(history.length) : captions.outOfGuesses;
}

function tiles(row: number, digits: string, fill: string, ink: string): Mark[] {
  const y = topOf(row);
  return [...digits].flatMap((digit, place) => [
    box(leftOf(place), y, TILE, TILE, fill, 8),
    words(leftOf(place) + TILE / 2, y + TILE / 2, digit, FONTS.digit, ink),
  ]);
}

const emptyTiles = (row: number, length: number): Mark[] =>
  Array.from({ length }, (_, place) => [
    box(leftOf(place), topOf(row), TILE, TILE, PALETTE.line, 8),
    box(leftOf(place) + 2, topOf(row) + 2, TILE - 4, TILE - 4, PALETTE.paper, 6),
  ]).flat();

function guessRow(row: number, length: number, turn: Turn | undefined): Mark[] {
  const middle = topOf(row) + TILE / 2;
  const scored = turn?.bulls === length ? PALETTE.accent : PALETTE.ink;
  return [
    words(MARGIN + NUMBER_WIDTH / 3, middle, row, FONTS.note, PALETTE.muted),
    ...(turn ? tiles(row, turn.guess, PALETTE.shade, PALETTE.ink) : emptyTiles(row, length)),
    words(leftOf(length) + SCORE_WIDTH / 2, middle, turn?.score ?? "?A?B", FONTS.score, turn ? scored : PALETTE.muted),
  ];
}

/** The secret on top, covered while the game goes on, and below it the guesses, with room for the next. */
function scene(view: View, captions: Captions): Scene {
  const { length, history, guessesLeft } = view;
  const toCome = view.secret === null ? guessesLeft : 0;
  const rows = Math.min(history.length + toCome, Math.max(history.length + 1, FEWEST_ROWS));
  const [width, height] = [leftOf(length) + SCORE_WIDTH + MARGIN, topOf(rows) + TILE + CAPTION_HEIGHT + MARGIN];
  const marks = [
    ...tiles(0, shownSecret(view), PALETTE.accent, PALETTE.paper),
    ...Array.from({ length: rows }, (_, index) => guessRow(index + 1, length, history[index])).flat(),
    words(width / 2, height - MARGIN - CAPTION_HEIGHT / 3, outcome(view, captions), FONTS.note, PALETTE.muted),
  ];
  return { title: captions.title(outcome(view, captions)), width, height, marks };
}

const specimen = ({ guessesLeft, found, outOfGuesses }: Captions): Mark[] => [
  words(0, 0, "?", FONTS.digit),
  words(0, 0, "?AB", FONTS.score),
  words(0, 0, guessesLeft(2) + found(2) + outOfGuesses, FONTS.note),
];

function text(view: View, captions: Captions): string {
  const spaced = (digits: string): string => [...digits].join(" ");
  const turns = view.history.map(
    ({ guess, score }, index) => `${String(index + 1).padStart(2)}. ${spaced(guess)}  ${score}`,
  );
  return [`    ${spaced(shownSecret(view))}`, ...turns, captions.sentence(outcome(view, captions))].join("\n");
}

export const picture: Picture<View, Captions> = { scene, specimen, scales: [1.5, 1], text };
