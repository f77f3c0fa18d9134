// The deck, drawn once for the page and for pictures. Even the ranks are strokes, so no font can change a card.

import type { Card } from "./cards.ts";

/** The attributes of one SVG path. Draw them in order, with round caps and joins. */
export type SvgPath = Readonly<Record<string, string | number>>;

/** `corner` is how much of its left side a card must show to be read. */
export const CARD_SIZE = { width: 60, height: 84, corner: 22 };

// Cards look the same in the light and the dark theme, so their colours are fixed.
const WHITE = "#fffefb";
export const BLACK = "#1d1f27";
export const RED = "#c8202b";
export const GOLD = "#e9b13b";
const BLUE = "#2f5597";
export const SKIN = "#fbdfc0";

const OUTLINE = "M6 .5h48A5.5 5.5 0 0 1 59.5 6v72a5.5 5.5 0 0 1-5.5 5.5H6A5.5 5.5 0 0 1 .5 78V6A5.5 5.5 0 0 1 6 .5z";

/** Strokes in a box of 12 by 18. */
const LETTERS: Record<string, string> = {
  2: "M1 4.5c0-6 10-6 10 0S1 12 1 18h10",
  3: "M1.5 0h9L5 7c8-.5 8 11 .5 11Q2 18 1 15",
  4: "M9 18V0L0 13h12",
  5: "M10.5 0h-8l-1 8C13 3 14.5 18 5.5 18Q2 18 1 15.5",
  6: "M9 0Q1 2 1 12.5a5 5.5 0 0 0 10 0 5 5.5 0 0 0-10 0",
  7: "M1 0h10Q5 8 4.5 18",
  8: "M6 8a4.4 4 0 0 1 0-8 4.4 4 0 0 1 0 8 5.2 5 0 0 0 0 10A5.2 5 0 0 0 6 8",
  9: "M3 18q8-2 8-12.5a5 5.5 0 0 0-10 0 5 5.5 0 0 0 10 0",
  T: "M-.5 0v18M4.5 4a4 4 0 0 1 8 0v10a4 4 0 0 1-8 0z",
  J: "M5 0h6M9.5 0v13.5c0 6-8.5 6-8.5 0",
  Q: "M1 5a5 5 0 0 1 10 0v8a5 5 0 0 1-10 0zm5.5 8 5.5 6",
  K: "M1.5 0v18M11 0 1.5 11M5 7.5 11.5 18",
  A: "M0 18 6 0l6 18M2 13h8",
  O: "M1 5a5 5 0 0 1 10 0v8a5 5 0 0 1-10 0z",
  E: "M11 0H1v18h10M1 9h8",
  R: "M1 18V0h5a5 5 0 0 1 0 10H1m5 0 5 8",
};

/** About 20 across, around the origin. The red joker has the sun, and the black one the moon. */
export const SIGNS: Record<string, string> = {
  D: "M0-11Q4-5 9 0 4 5 0 11-4 5-9 0-4-5 0-11",
  C: "M-4 10q3-2 3.3-7A4.8 4.8 0 1 1-3.6-2.4a4.8 4.8 0 1 1 7.2 0A4.8 4.8 0 1 1 .7 3Q1 8 4 10z",
  H: "M0 10C-4 4-10 1-10-4c0-7 8.5-7.5 10-1.5C1.5-11.5 10-11 10-4 10 1 4 4 0 10",
  S: "M0-11C4-5 9.5-3 9.5 2c0 5.5-7 6-8.7 2Q1 8 4 10h-8q3-2 3.2-6C-2.5 8-9.5 7.5-9.5 2-9.5-3-4-5 0-11",
  B: "M2-10A10 10 0 1 0 9 5 8.5 8.5 0 0 1 2-10",
  R: "M0-12l2.5 6 6-2.5L6-2.5 12 0 6 2.5l2.5 6-6-2.5L0 12l-2.5-6-6 2.5L-6 2.5-12 0l6-2.5-2.5-6 6 2.5z",
};

export const paint = (fill: string, d: string): SvgPath => ({ d, fill });
export const line = (stroke: string, width: number, d: string): SvgPath => ({
  d,
  fill: "none",
  stroke,
  "stroke-width": width,
});
const at = (x: number, y: number, scale: number, path: SvgPath): SvgPath => ({
  ...path,
  transform: `translate(${x} ${y})scale(${scale})`,
});

const ROBE = "M-17 30v-8q0-9 11-12H6q11 3 11 12v8z";
export const EYES = line(BLACK, 1.8, "M-3.3 0v.3M3.3 0v.3");
const HEAD = [paint(SKIN, "M-8-8H8V3A8 9 0 0 1-8 3z"), EYES];
export const SMILE = line(RED, 1.2, "M-2.5 6q2.5 2 5 0");

/** Busts around the middle of the face, dressed in two colours. */
const FIGURES: Record<string, (robe: string, trim: string) => SvgPath[]> = {
  J: (robe, trim) => [
    paint(robe, ROBE),
    line(GOLD, 2.5, "M-8 13 0 19l8-6M0 19v9.5"),
    paint(GOLD, "M-9-7H9l2 14h-22zM2-12q1-13 14-13-2 10-14 13"),
    ...HEAD,
    SMILE,
    paint(trim, "M-10-4q-8-9 6-11t14 8z"),
  ],
  Q: (robe, trim) => [
    paint(robe, ROBE),
    paint(trim, "M0-13q11 0 11 13 0 8 3 14Q8 19 0 12q-8 7-14 2 3-6 3-14 0-13 11-13"),
    paint(SKIN, "M-4 9h8l2 6-6 7-6-7z"),
    ...HEAD,
    SMILE,
    paint(trim, "M-9 0v-9H9v9Q6-6 0-7-6-6-9 0"),
    paint(GOLD, "M-8-9l-3-10 7 4 4-8 4 8 7-4-3 10zM0 23l3 3-3 3-3-3z"),
  ],
  K: (robe, trim) => [
    paint(robe, ROBE),
    line(GOLD, 3, "M-10 14l4 14.5M10 14 6 28.5"),
    ...HEAD,
    paint(trim, "M-8-7V2q3 5 8 1 5 4 8-1v-9h3V5Q10 15 0 22-10 15-11 5V-7z"),
    line(SKIN, 1.4, "M-2 8h4"),
    paint(GOLD, "M-11-5l-2-17 7 7 6-10 6 10 7-7-2 17z"),
    paint(robe, "M0-14l3 3.5L0-7l-3-3.5z"),
  ],
  joker: (robe, trim) => [
    paint(robe, "M-6 9H6l11 13-9-2-1 9-7-7-7 7-1-9-9 2z"),
    ...HEAD,
    line(RED, 1.4, "M-4 5q4 4.5 8 0"),
    paint(trim, "M-6-6q-1-14 6-21 7 7 6 21z"),
    paint(robe, "M-9-4q0-9-7-6Q-8-27 0-8 8-27 16-10 9-13 9-4z"),
    line(GOLD, 4.5, "M-15-9v.1M15-9v.1M0-27v.1"),
  ],
};

/** A card face up, in a box of `CARD_SIZE`. */
export function faceOf([rank, suit]: Card): SvgPath[] {
  const ink = "DHR".includes(suit ?? rank) ? RED : BLACK;
  const sign = paint(ink, SIGNS[suit ?? rank]);
  const corner = suit
    ? [at(5.5, 7, 1, line(ink, 2.7, LETTERS[rank])), at(11.5, 37, 0.72, sign)]
    : [
        at(11.5, 12.5, 0.72, sign),
        ...[..."JOKER"].map((letter, i) => at(8.5, 25 + 11 * i, 0.46, line(ink, 3.6, LETTERS[letter]))),
      ];
  const figure = FIGURES[suit ? rank : "joker"]?.(...((ink === RED ? [RED, BLUE] : [BLUE, BLACK]) as [string, string]));
  const middle = figure?.map((path) => at(40, 50, 0.95, path)) ?? [at(39, 60, rank === "A" ? 1.7 : 1.5, sign)];
  return [{ d: OUTLINE, fill: WHITE, stroke: "#9d978a" }, ...corner, ...middle];
}

export const BACK: readonly SvgPath[] = [
  { d: OUTLINE, fill: WHITE, stroke: "#9d978a" },
  paint("#a3262c", "M5 5h50v74H5z"),
  line(GOLD, 1.2, "M9 9h42v66H9zM30 9l21 33-21 33L9 42zM9 22 19 9M51 22 41 9M9 62l10 13M51 62 41 75"),
  at(30, 42, 1.2, paint(GOLD, SIGNS.D)),
];

/** Sorted cards as players lay them down: the body before the kickers, and high before low. */
export function laidOut(cards: readonly Card[]): Card[] {
  const alike = ([rank]: Card): number => cards.filter((card) => card[0] === rank).length;
  return cards.toReversed().sort((a, b) => alike(b) - alike(a));
}
