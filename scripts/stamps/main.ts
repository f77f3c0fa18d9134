// Writes picture/stamps.ts for each game whose specimen has changed, or for the games that are named.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { COVERED } from "../../worker/kit/picture/canvas.ts";
import type { PackedBitmap } from "../../worker/kit/picture/sheet.ts";
import { launchChromium } from "../chromium.ts";
import { chooseInks } from "./inks.ts";
import { fingerprintOf, requestFor, type StampRequest, stampsFileOf } from "./order.ts";
import { pack } from "./pack.ts";
import { FONT, rasterise, requireFont } from "./rasterise.ts";

const source = (fingerprint: string, sheets: readonly string[]): string =>
  `// Written by \`npm run stamps\` from the specimen in picture.ts, whose fingerprint was ${fingerprint}.
// The letters are set in ${FONT}, by Adobe and Google, under the SIL Open Font License 1.1.

import type { Sheet } from "../../../kit/picture/sheet.ts";

export const sheets: readonly Sheet[] = [
${sheets.join("")}];
`;

async function sheetSource(page: Page, { originals }: StampRequest, scale: number): Promise<string> {
  const drawn = [];
  for (const [key, drawing] of originals) {
    drawn.push({ key, isLetter: "letter" in drawing, ...(await rasterise(page, drawing, scale)) });
  }
  const { inks, inkOf } = chooseInks(drawn.flatMap(({ isLetter, pixels }) => (isLetter ? [] : pixels)));
  const lines = drawn.map(({ key, isLetter, left, top, width, advance, pixels }) => {
    const bytes = Uint8Array.from(pixels, (colour) =>
      isLetter ? Math.round(((colour & 255) * COVERED) / 255) : (inkOf.get(colour) as number),
    );
    const isOpaque = (ink: number): boolean => !isLetter && (inks[ink] & 255) === 255;
    const packed: PackedBitmap = [left, top, width, bytes.length / width, advance, pack(bytes, width, isOpaque)];
    return `    ${JSON.stringify(key)}: ${JSON.stringify(packed)},\n`;
  });
  const colours = inks.map((ink) => `0x${ink.toString(16).padStart(8, "0")}`).join(", ");
  return `  { scale: ${scale}, inks: [${colours}], bitmaps: {\n${lines.join("")}  } },\n`;
}

const named = process.argv.slice(2);
const all = readdirSync("worker/games").filter((name) => existsSync(`worker/games/${name}/picture`));

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await requireFont(page);
  for (const game of named.length > 0 ? named : all) {
    const file = stampsFileOf(game);
    const request = await requestFor(game);
    const fingerprint = fingerprintOf(request);
    if (named.length === 0 && existsSync(file) && readFileSync(file, "utf8").includes(fingerprint)) continue;
    const sheets = [];
    for (const scale of request.scales) sheets.push(await sheetSource(page, request, scale));
    writeFileSync(file, source(fingerprint, sheets));
    console.log(file);
  }
} finally {
  await browser.close();
}
