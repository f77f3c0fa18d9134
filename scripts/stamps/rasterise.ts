import type { Page } from "playwright-core";
import type { Drawing } from "./order.ts";

/** It has both Latin and Chinese letters. */
export const FONT = "Noto Sans CJK SC";

/** Rows of pixels, each 0xrrggbbaa, cut to what was drawn. `left` and `top` are where they start, from the origin. */
export interface Raster {
  left: number;
  top: number;
  width: number;
  advance: number;
  pixels: number[];
}

/** Without the font the browser would quietly take another. */
export async function requireFont(page: Page): Promise<void> {
  await page
    .evaluate((family) => new FontFace("probe", `local("${family}")`).load(), FONT)
    .catch(() => Promise.reject(new Error(`Install the font ${FONT}. Debian has it in fonts-noto-cjk.`)));
}

/** Has the browser draw a stamp or a letter, at so many pixels to a unit. */
export async function rasterise(page: Page, drawing: Drawing, zoom: number): Promise<Raster> {
  // As JSON, because Playwright is slow to hand over a long array.
  const json = await page.evaluate(
    async ({ drawing, zoom, family }) => {
      const reach = "letter" in drawing ? Math.ceil(2 * drawing.font.size * zoom) : 128;
      const side = 2 * reach;
      const context = new OffscreenCanvas(side, side).getContext("2d") as OffscreenCanvasRenderingContext2D;
      let advance = 0;
      if ("letter" in drawing) {
        const { letter, font } = drawing;
        context.font = `${font.bold ? "bold" : ""} ${font.size * zoom}px "${family}"`;
        context.fillText(letter, reach, reach);
        advance = Math.round(context.measureText(letter).width);
      } else {
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(
          `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">
            <g transform="translate(${reach} ${reach})scale(${zoom * drawing.scale})">${drawing.markup}</g></svg>`,
        )}`;
        await image.decode();
        context.drawImage(image, 0, 0);
      }

      const { data } = context.getImageData(0, 0, side, side);
      let [left, top, right, bottom] = [side, side, -1, -1];
      for (let at = 0; at < side * side; at++) {
        if (data[4 * at + 3] === 0) continue;
        const [x, y] = [at % side, Math.floor(at / side)];
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
      }
      if (right < 0) return JSON.stringify({ left: 0, top: 0, width: 1, advance, pixels: [0] });
      if (Math.min(left, top) === 0 || Math.max(right, bottom) === side - 1) {
        throw new Error(`A stamp reaches more than ${reach} pixels from its origin.`);
      }
      const width = right - left + 1;
      const cut = new DataView(context.getImageData(left, top, width, bottom - top + 1).data.buffer);
      const pixels = Array.from({ length: cut.byteLength / 4 }, (_, at) => cut.getUint32(4 * at));
      return JSON.stringify({ left: left - reach, top: top - reach, width, advance, pixels });
    },
    { drawing, zoom, family: FONT },
  );
  return JSON.parse(json);
}
