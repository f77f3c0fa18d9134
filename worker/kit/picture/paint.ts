import { Canvas, type Raster } from "./canvas.ts";
import { PALETTE, type Scene } from "./scene.ts";
import { bitmapOf, letterKey, type Sheet, stampKey } from "./sheet.ts";

/** Chat apps show a smaller picture as a thumbnail, or not at all. */
const LEAST_SIDE = 300;
/** About as many as can be compressed within a request's time. */
const MOST_PIXELS = 300_000;
/** How far below its middle a line of text has its baseline, as a share of the font's size. */
const BASELINE = 0.35;

/** The light picture, at the largest of the sheets' scales that is quick enough, or else at the smallest. */
export function paint(scene: Scene, sheets: readonly Sheet[]): Raster {
  const fits = ({ scale }: Sheet): boolean => scene.width * scene.height * scale ** 2 <= MOST_PIXELS;
  const sheet = sheets.find(fits) ?? sheets[sheets.length - 1];
  const pixel = (units: number): number => Math.round(units * sheet.scale);
  const [width, height] = [scene.width, scene.height].map((side) => Math.max(side, LEAST_SIDE / sheet.scale));
  const [right, down] = [(width - scene.width) / 2, (height - scene.height) / 2];
  const colours = scene.marks.filter((mark) => mark.kind !== "stamp").map(({ colour }) => colour);
  const canvas = new Canvas(pixel(width), pixel(height), sheet.inks, [PALETTE.paper, ...colours]);

  for (const mark of scene.marks) {
    const x = pixel(mark.x + right);
    const y = pixel(mark.y + down);
    if (mark.kind === "stamp") {
      canvas.stamp(bitmapOf(sheet, stampKey(mark)), x, y, x + pixel(mark.coveredFrom ?? width));
    } else if (mark.kind === "box") {
      canvas.fill(x, y, pixel(mark.width), pixel(mark.height), mark.radius * sheet.scale, mark.colour);
    } else {
      const letters = Array.from(mark.text, (letter) => bitmapOf(sheet, letterKey(letter, mark.font)));
      let pen = x - (letters.reduce((sum, { advance }) => sum + advance, 0) >> 1);
      for (const letter of letters) {
        canvas.write(letter, pen, pixel(mark.y + down + BASELINE * mark.font.size), mark.colour);
        pen += letter.advance;
      }
    }
  }
  return canvas.raster();
}
