/** The faces of the tiles, on a grid of 24, for the page and for pictures. Tiles are ivory in either theme. */

const INK = "#33291f";
const WHITE = "#fff";
const GREY = "#aab4bf";
const RED = "#e5393f";
const ORANGE = "#fb8c1e";
const YELLOW = "#ffd53d";
const LIME = "#a5dc54";
const GREEN = "#27964e";
const TEAL = "#2cc9bb";
const SKY = "#a5dcff";
const BLUE = "#3585ec";
const NAVY = "#2f45a8";
const PURPLE = "#9455dc";
const PINK = "#ffa1c8";
const BROWN = "#9c5c30";
const SAND = "#f0c688";

/** A filled shape with an outline of ink or, given a width, a bare line. A line of no length is a dot. */
type Layer = readonly [colour: string, path: string, width?: number];

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** Kind 1 comes first. Most boards have 20 kinds or fewer, so the first 20 differ the most. */
// biome-ignore format: a face to a line or two reads better than a layer to a line.
const FACES = {
  heart: [[RED, "M12 21C5 16 2 13 2 9c0-6 8-7 10-2 2-5 10-4 10 2 0 4-3 7-10 12z"], [WHITE, "M5 9q0-2 2-2", 1.4]],
  star: [[YELLOW, "m12 2 3.3 6 7.2 1.5-5 5 1 7.5-6.5-3.5L5.5 22l1-7.5-5-5L8.7 8z"],
    [INK, "M10 12h0m4 0h0", 1.6], [INK, "M11 14.5q1 1 2 0", 1]],
  fish: [[BLUE, "M16 12l6.5-5q-2 5 0 10zM8 7q3-4 6-3v4m-4 9 3 3v-4"], [BLUE, "M1.5 12C5 4 14 5 18 12 14 19 5 20 1.5 12z"],
    [WHITE, "M10 9q2 3 0 6m3-5q1 2 0 4", 1.2], [WHITE, "M6 11h0", 3], [INK, "M6 11h0", 1.5]],
  pine: [[BROWN, "M10 18h4v4.5h-4z"], [GREEN, "m12 1.5 5 6.5h-2l4 5h-2.5l4.5 5.5H3L7.5 13H5l4-5H7z"]],
  cat: [[INK, "m4 3 5 4h6l5-4 1 11c0 9-18 9-18 0z"], [YELLOW, "M8 13h0m8 0h0", 4], [INK, "M8 12v2m8-2v2M1 15h3m16 0h3M2 19l3-1m14 0 3 1", 1],
    [PINK, "M11.5 16.5h1M6 7v1m12-1v1", 1.5]],
  umbrella: [[INK, "M12 1.5V20c0 3-4 3-4 0", 1.6], [PURPLE, "M1.5 13C2 0 22 0 22.5 13Q19 10 16 13q-4-3-8 0-3-3-6.5 0z"],
    [PINK, "M8 13q0-7 4-9.7Q16 6 16 13q-4-3-8 0z"]],
  carrot: [[GREEN, "M15 9q-2-7 2-7.5L18 6l4.5 1Q22 11 15 9z"], [ORANGE, "M2 22Q5 12 10 8c4-3 9 2 6 6q-4 5-14 8z"],
    [INK, "m8 11 2 2m0 3 1.5 1.5M6 16l1 1", 1]],
  blossom: [[PINK, "M9 8C5 0 19 0 15 8c7-5 11 8 2 7 5 7-6 11-5 3 1 8-10 4-5-3C-2 16 2 3 9 8z"], [YELLOW, oval(12, 12.5, 2.8)]],
  cloud: [[SKY, "M6 19c-6 0-6-8-1-8 0-8 11-8 12-2 7 0 7 10 1 10z"], [INK, "M9 13h0m5 0h0", 1.6], [INK, "M10.5 15.5q1 1 2 0", 1]],
  cherries: [[GREEN, "M7 14q5-4 7-11 0 6 3 12", 1.5], [LIME, "M14 3q5-3 8 2-5 3-8-2z"], [RED, oval(6, 16.5, 4.3) + oval(17, 18, 4.3)],
    [WHITE, "M5 15h0m11 1.5h0", 1.6]],
  panda: [[INK, oval(5, 6, 3) + oval(19, 6, 3)], [WHITE, oval(12, 13, 9.5, 8.3)], [INK, "m8.5 12-1 1.5m8-1.5 1 1.5", 4.2],
    [WHITE, "M8.5 12h0m7 0h0", 1.3], [INK, "M11.5 17h1", 2]],
  moon: [[NAVY, "M11 2a10 10 0 1 0 11 13C13 19 6 10 11 2z"], [YELLOW, "m17 3 1 3 3 1-3 1-1 3-1-3-3-1 3-1z"]],
  house: [[SAND, "M5 11h14v10.5H5z"], [BROWN, "M1.5 12 12 2.5l4 3.5V3h3v6l3.5 3zM10 15h4v6.5h-4z"]],
  butterfly: [[TEAL, "M12 11C6-1-3 4 5 13c-5 8 5 11 7 3 2 8 12 5 7-3 8-9-1-14-7-2z"], [INK, "M12 9v9", 2.4],
    [INK, "m10 4 2 5 2-5", 1], [WHITE, "M6 9h0m12 0h0M7 17h0m10 0h0", 2.4]],
  key: [[YELLOW, "M12 9h10.5v8h-3v-4h-2v3h-3v-3H12a5.5 5.5 0 1 1 0-4z"], [WHITE, oval(6.5, 11, 2)]],
  watermelon: [[GREEN, "M1.5 8a10.5 11.5 0 0 0 21 0z"], ["#ff7b80", "M4.5 8a7.5 8.5 0 0 0 15 0z"], [INK, "M8 11h0m4 2h0m4-2h0", 1.7]],
  note: [[PURPLE, "M8 5l13-3v15c0 5-8 5-8 1q1-4 6-3V7l-9 2v10c0 5-8 4-8 1q1-4 6-3z"]],
  iceCream: [[SAND, "m7 12 5 11 5-11z"], [LIME, "M7 9C5-1 19-1 17 9c3 3-1 6-3 3q-2 3-4 0c-2 3-6 0-3-3z"], [BROWN, "M10 6h0m4-1h0m-1 4h0", 1.5]],
  sailboat: [[WHITE, "M11 2v13H3z"], [ORANGE, "M13 2q7 5 7 13h-7z"], [NAVY, "M2 17h20l-4 5H6z"]],
  rabbit: [[WHITE, "M8 12C2-2 12-2 11 10.5h2C12-2 22-2 16 12c6 5 2 10.5-4 10.5S2 17 8 12z"],
    [PINK, "m8 4 1 5m7-5-1 5m-3 9.5h0", 1.7], [INK, "M9 16h0m6 0h0", 1.8]],

  mushroom: [[WHITE, "M9 12l-1 8q4 4 8 0l-1-8z"], [RED, "M2 12C3-1 21-1 22 12q-10 4-20 0z"], [WHITE, "M7 9h0m5-3h0m4 4h0", 3]],
  sun: [[ORANGE, "M12 1.5v21M1.5 12h21m-18-7.5 15 15m0-15-15 15", 2.2], [YELLOW, oval(12, 12, 6.3)], [INK, "M10 11h0m4 0h0", 1.6],
    [INK, "M10 14q2 2 4 0", 1]],
  frog: [[LIME, "M4 11C1 3 11 2 11 8h2c0-6 10-5 7 3 8 12-24 12-16 0z"], [INK, "M7 8h0m10 0h0", 2.5], [INK, "M7 14q5 4 10 0", 1.1]],
  lantern: [[RED, "M12 18v4", 2.6], [YELLOW, "M9 2h6v16H9z"], [RED, oval(12, 10, 8.5, 6)], [YELLOW, "M10 5q-4 5 0 10m4-10q4 5 0 10", 1]],
  drop: [[BLUE, "M12 1.5C15 7 19 11 19 15c0 10-14 10-14 0 0-4 4-8 7-13.5z"], [WHITE, "M8 15q0 3 3 4", 1.5]],
  leaf: [[GREEN, "M5 19C0 7 11 3 21 3c0 10-4 21-16 16z"], [INK, "m2 22 4-4", 1.5], [LIME, "M6 18 17 7m-8 8v-4m3 1h4", 1.2]],
  lightning: [[YELLOW, "M10 1.5h8L14 9h6L7 22.5 10 13H5z"]],
  teapot: [[INK, "M18 11c6-2 6 7 0 7M12 4h0", 1.8], [TEAL, "M6 12 1 8l3 9h3M8 8c0-4 8-4 8 0"], [TEAL, "M8 8h8c5 4 4 10 0 12H8C4 18 3 12 8 8z"],
    [WHITE, "M9 14h0m3 0h0m3 0h0", 1.8]],
  crown: [[ORANGE, "M4 20 2 7l6 5 4-8 4 8 6-5-2 13z"], [WHITE, "M8 16.5h0m4 0h0m4 0h0", 2.2]],
  anchor: [[NAVY, "M12 7v14M8 10h8M4 15c2 8 14 8 16 0M3 17l1-3 3 2m14 1-1-3-3 2M12 2a2.4 2.4 0 1 0 .1 0", 2.2]],
  grapes: [[LIME, "M12 7q0-6 7-5 0 5-7 5z"], [PURPLE, oval(12, 19.5, 3) + oval(9, 14.5, 3) + oval(15, 14.5, 3) + oval(6, 9, 3) + oval(12, 9, 3) + oval(18, 9, 3)]],
  duck: [[ORANGE, "M5 6 1 8l4 2z"], [YELLOW, "M6 11C0 1 16-1 12 11q5 3 10-1c1 14-25 15-16 1z"], [INK, "M8 6.5h0", 1.7], [INK, "M10 15q4 4 7 0", 1]],
  gem: [[SKY, "M6 4h12l4.5 6L12 21 1.5 10z"], [WHITE, "M8 10h8l-4 11zl4-6 4 6"], [INK, "M2 10h20", 1]],
  snail: [[LIME, "M2 10c0-3 5-3 5 0v7l15.5 4H6q-4 0-4-5z"], [BROWN, oval(14.5, 12, 7)], [SAND, "M14 12c3 2 4-4 0-4-5 1-4 8 1 8", 1.3],
    [INK, "M3 8 2 4m4 4 1-4M4 11h.3", 1.2]],
  gift: [[PINK, "M4 11h16v11H4zM2.5 7h19v4h-19z"], [BLUE, "M10 7h4v15h-4zM12 7C2 7 7-3 12 7c5-10 10 0 0 0z"]],
  rainbow: [[RED, "M2.5 18c0-16 19-16 19 0", 2.8], [YELLOW, "M5.2 18c0-12.4 13.6-12.4 13.6 0", 2.8], [BLUE, "M8 18c0-8.8 8-8.8 8 0", 2.8]],
  rocket: [[ORANGE, "M6 15q-4 2-4 7 5 0 7-4z"], [RED, "M10 8H5l-3 5h5l4 4v5l5-3v-5z"], [WHITE, "M6 14Q10 1 22 2q1 12-12 16z"], [BLUE, oval(15, 9, 2.3)]],
  ladybird: [[INK, oval(12, 7, 4)], [INK, "M3 9l18 11m0-11L3 20M2 14h20M8 1.5 12 6l4-4.5", 1.1], [RED, oval(12, 14.5, 7.5)], [INK, "M12 7v15", 1],
    [INK, "M8.5 12h0m7 0h0m-7 5h0m7 0h0", 2.6]],
  mountain: [[GREY, "M1.5 20 10 4l5 9 2-3 5.5 10z"], [WHITE, "m10 4 4 7-2 2-2-2-2 2-1.7-2z"]],
  sweet: [[PURPLE, "m2 7 20 10V7L2 17z"], [PINK, oval(12, 12, 6, 5)], [WHITE, "m9 14 2-5m2 6 2-5", 1.4]],
  bell: [[BROWN, oval(12, 20, 2.4) + oval(12, 3.5, 1.7)], [SAND, "M3 19q3-3 3-8c0-9 12-9 12 0q0 5 3 8z"], [RED, "M6.5 15h11", 1.6]],
  snowman: [[WHITE, oval(12, 17.5, 6, 5)], [WHITE, oval(12, 9.5, 4)], [INK, "M7 6h10-2V2H9v4z"], [RED, "M9 13.5h6l1 3", 2],
    [INK, "M10.5 9h0m3 0h0M12 18h0m-6-2-3-2m15 2 3-2", 1.3]],
} satisfies Record<string, Layer[]>;

export type Face = keyof typeof FACES;

export const FACE_NAMES = Object.keys(FACES) as Face[];

export const faceOf = (kind: number): Face => FACE_NAMES[kind - 1];

/** The attributes of the group that holds a face's paths. */
export const PEN = { stroke: INK, "stroke-width": 1.1, "stroke-linecap": "round", "stroke-linejoin": "round" } as const;

/** The attributes of each path of a face, from the back to the front. */
export function pathsOf(kind: number): Record<string, string | number>[] {
  const layers: Layer[] = FACES[faceOf(kind)];
  return layers.map(([colour, d, width]) => ({
    d,
    fill: width ? "none" : colour,
    ...(width && { stroke: colour, "stroke-width": width }),
  }));
}
