// A game describes its picture once, as a scene. svg.ts and png.ts each draw that.

/** The colours of every picture. In SVG they follow the theme, and any other colour stays as it is. */
export const PALETTE = {
  paper: "#fffdf8",
  shade: "#efe9dc",
  line: "#d6cebd",
  muted: "#655f54",
  ink: "#23211c",
  accent: "#1c6b4f",
  danger: "#b3261e",
} as const;

/** A drawing of any detail. A PNG has it as pixels that `npm run stamps` made beforehand. */
export interface Stamp {
  /** Letters, digits and hyphens. One name is one drawing. */
  readonly name: string;
  /** SVG elements around the origin. */
  draw(): string;
}

export interface Font {
  readonly size: number;
  readonly bold?: boolean;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Colours are written as "#rrggbb". */
export type Box = Point & { kind: "box"; width: number; height: number; colour: string; radius: number };
export type Words = Point & { kind: "words"; text: string; font: Font; colour: string };
/** Later marks hide whatever is more than `coveredFrom` right of the origin, so a PNG need not copy that part. */
export type Stamped = Point & { kind: "stamp"; stamp: Stamp; scale: number; coveredFrom?: number };
export type Mark = Box | Words | Stamped;

/** A filled rectangle from its top left corner. A line is a thin one, and a border is a larger one underneath. */
export const box = (x: number, y: number, width: number, height: number, colour: string, radius = 0): Box => ({
  kind: "box",
  x,
  y,
  width,
  height,
  colour,
  radius,
});

export const disc = (x: number, y: number, radius: number, colour: string): Box =>
  box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius);

/** One line of text, centred on a point. */
export const words = (
  x: number,
  y: number,
  text: string | number,
  font: Font,
  colour: string = PALETTE.ink,
): Words => ({
  kind: "words",
  x,
  y,
  text: String(text),
  font,
  colour,
});

/** A stamp with its origin on a point. */
export const stamped = (x: number, y: number, stamp: Stamp, scale = 1): Stamped => ({
  kind: "stamp",
  x,
  y,
  stamp,
  scale,
});

/** Square cells, from the top left corner of the first. */
interface Grid extends Point {
  readonly cell: number;
  readonly rows: number;
  readonly cols: number;
}

export interface Scene {
  /** What a screen reader says. */
  readonly title: string;
  readonly width: number;
  readonly height: number;
  /** From the back to the front, on paper. */
  readonly marks: readonly Mark[];
  /** Where moves name cells, the cells that `labels` numbers. */
  readonly grid?: Grid;
}

export const shifted = (marks: readonly Mark[], right: number, down: number): Mark[] =>
  marks.map((mark) => ({ ...mark, x: mark.x + right, y: mark.y + down }));

const LABEL_FONT = { size: 15 };
const GUTTER = { left: 26, top: 20 };
const label = (x: number, y: number, text: string): Words => words(x, y, text, LABEL_FONT, PALETTE.muted);

/** The letters that `withLabels` writes beside digits. */
export const LABEL_SPECIMEN = label(0, 0, "rc");

/** The scene with its rows and columns named as moves name them, in a margin of their own. */
export function withLabels(scene: Scene): Scene {
  if (!scene.grid) return scene;
  const { x, y, cell, rows, cols } = scene.grid;
  const { left, top } = GUTTER;
  const labels = [
    ...Array.from({ length: rows }, (_, row) => label(left / 2 + 3, top + y + (row + 0.5) * cell, `r${row + 1}`)),
    ...Array.from({ length: cols }, (_, col) => label(left + x + (col + 0.5) * cell, top / 2 + 3, `c${col + 1}`)),
  ];
  const marks = [...shifted(scene.marks, left, top), ...labels];
  return { title: scene.title, width: scene.width + left, height: scene.height + top, marks };
}
