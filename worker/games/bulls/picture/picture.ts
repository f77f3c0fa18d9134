import type { Picture } from "../../../kit/game.ts";
import { element, label, PALETTE, svgDocument } from "../../../kit/picture/svg.ts";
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

const topOf = (row: number): number => MARGIN + row * PITCH + (row > 0 ? SECRET_GAP : 0);
const leftOf = (place: number): number => MARGIN + NUMBER_WIDTH + place * PITCH;
const shownSecret = ({ secret, length }: View): string => secret ?? "?".repeat(length);

function outcome({ history, guessesLeft, secret }: View, captions: Captions): string {
  if (secret === null) return captions.guessesLeft(guessesLeft);
  return history.at(-1)?.guess === secret ? captions.found(history.length) : captions.outOfGuesses;
}

function tiles(row: number, digits: string, colours: { fill: string; stroke?: string; ink?: string }): string {
  const { fill, stroke, ink } = colours;
  const y = topOf(row);
  return Array.from(digits, (digit, place) => {
    const x = leftOf(place);
    const tile = element("rect", { x, y, width: TILE, height: TILE, rx: 8, fill, stroke });
    return digit === " " ? tile : tile + label(x + TILE / 2, y + TILE / 2, digit, { fill: ink, "font-size": 24 });
  }).join("");
}

function guessRow(row: number, length: number, turn: Turn | undefined): string {
  const middle = topOf(row) + TILE / 2;
  const number = label(MARGIN + NUMBER_WIDTH / 3, middle, row, { fill: PALETTE.muted, "font-size": 14 });
  if (!turn) {
    const score = label(leftOf(length) + SCORE_WIDTH / 2, middle, "?A?B", { fill: PALETTE.muted, "font-size": 20 });
    return number + tiles(row, " ".repeat(length), { fill: PALETTE.shade, stroke: PALETTE.line }) + score;
  }
  const fill = turn.bulls === length ? PALETTE.accent : PALETTE.ink;
  const score = label(leftOf(length) + SCORE_WIDTH / 2, middle, turn.score, { fill, "font-size": 20 });
  return number + tiles(row, turn.guess, { fill: PALETTE.shade }) + score;
}

/** The secret on top, covered while the game goes on, and below it the guesses, with room for the next. */
export const picture: Picture<View, Captions> = {
  svg(view, captions) {
    const { length, history, guessesLeft } = view;
    const rows = Math.min(history.length + guessesLeft, Math.max(history.length + 1, FEWEST_ROWS));
    const [width, height] = [leftOf(length) + SCORE_WIDTH + MARGIN, topOf(rows) + TILE + CAPTION_HEIGHT + MARGIN];
    return svgDocument(captions.title(outcome(view, captions)), width, height, [
      tiles(0, shownSecret(view), { fill: PALETTE.accent, ink: PALETTE.paper }),
      ...Array.from({ length: rows }, (_, index) => guessRow(index + 1, length, history[index])),
      label(width / 2, height - MARGIN - CAPTION_HEIGHT / 3, outcome(view, captions), {
        fill: PALETTE.muted,
        "font-size": 16,
      }),
    ]);
  },
  text(view, captions) {
    const spaced = (digits: string): string => [...digits].join(" ");
    const turns = view.history.map(
      ({ guess, score }, index) => `${String(index + 1).padStart(2)}. ${spaced(guess)}  ${score}`,
    );
    return [`    ${spaced(shownSecret(view))}`, ...turns, captions.sentence(outcome(view, captions))].join("\n");
  },
};
