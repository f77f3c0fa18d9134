import { encode } from "fast-png";
import { Canvas } from "./canvas.ts";
import { PALETTE, type Scene, shifted } from "./scene.ts";
import { bitmapOf, letterKey, type Sheet, stampKey } from "./sheet.ts";

/** Chat apps show a smaller picture as a thumbnail, or not at all. */
const LEAST_SIDE = 300;
/** About as many as can be compressed within a request's time. */
const MOST_PIXELS = 300_000;
/** How far below its middle a line of text has its baseline, as a share of the font's size. */
const BASELINE = 0.35;

function paint(scene: Scene, sheet: Sheet): Canvas {
  const pixel = (units: number): number => Math.round(units * sheet.scale);
  const [width, height] = [scene.width, scene.height].map((side) => Math.max(side, LEAST_SIDE / sheet.scale));
  const marks = shifted(scene.marks, (width - scene.width) / 2, (height - scene.height) / 2);
  const colours = marks.filter((mark) => mark.kind !== "stamp").map(({ colour }) => colour);
  const canvas = new Canvas(pixel(width), pixel(height), [PALETTE.paper, ...colours]);
  const inks = canvas.inks(sheet.inks.split(" "));

  for (const mark of marks) {
    const [x, y] = [pixel(mark.x), pixel(mark.y)];
    if (mark.kind === "stamp") {
      canvas.copy(bitmapOf(sheet, stampKey(mark)), x, y, inks, x + pixel(mark.coveredFrom ?? width));
    } else if (mark.kind === "box") {
      canvas.fill(x, y, pixel(mark.width), pixel(mark.height), mark.radius * sheet.scale, mark.colour);
    } else {
      const letters = Array.from(mark.text, (letter) => bitmapOf(sheet, letterKey(letter, mark.font)));
      let pen = x - (letters.reduce((sum, { advance }) => sum + advance, 0) >> 1);
      for (const letter of letters) {
        canvas.copy(letter, pen, pixel(mark.y + BASELINE * mark.font.size), canvas.tint(mark.colour));
        pen += letter.advance;
      }
    }
  }
  return canvas;
}

/** The light picture, at the largest of the sheets' scales that is quick enough, or else at the smallest. */
export function toPng(scene: Scene, sheets: readonly Sheet[]): Uint8Array<ArrayBuffer> {
  const fits = ({ scale }: Sheet): boolean => scene.width * scene.height * scale ** 2 <= MOST_PIXELS;
  const { width, height, pixels, palette } = paint(scene, sheets.find(fits) ?? sheets[sheets.length - 1]);
  const colours = Array.from({ length: palette.length / 3 }, (_, index) => palette.slice(3 * index, 3 * index + 3));
  const image = { width, height, data: pixels, channels: 1, palette: colours };
  // Compression is most of a picture's time. At this level pako, which fast-png has up to version 7, skips flat runs.
  return encode(image, { zlib: { level: 2 } }).slice();
}
