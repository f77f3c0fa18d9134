import { createHash } from "node:crypto";
import type { GameMessages, Picture } from "../../worker/kit/game.ts";
import { LANGUAGES } from "../../worker/kit/language.ts";
import { type Font, LABEL_SPECIMEN } from "../../worker/kit/picture/scene.ts";
import { letterKey, stampKey } from "../../worker/kit/picture/sheet.ts";

export type Drawing = { markup: string; scale: number } | { letter: string; font: Font };

/** All that a game's stamps.ts is made from. */
export interface StampRequest {
  readonly scales: readonly number[];
  /** By their keys in a sheet. */
  readonly originals: readonly (readonly [key: string, Drawing])[];
}

export async function requestFor(game: string): Promise<StampRequest> {
  const { picture }: { picture: Picture<unknown> } = await import(`../../worker/games/${game}/picture/picture.ts`);
  const drawings = new Map<string, Drawing>();
  for (const language of LANGUAGES) {
    const messages: Record<string, GameMessages> = await import(`../../worker/games/${game}/messages/${language}.ts`);
    for (const mark of [...picture.specimen(messages[language].captions), LABEL_SPECIMEN]) {
      if (mark.kind === "stamp") drawings.set(stampKey(mark), { markup: mark.stamp.draw(), scale: mark.scale });
      if (mark.kind !== "words") continue;
      const { text, font } = mark;
      for (const letter of `0123456789${text}`) drawings.set(letterKey(letter, font), { letter, font });
    }
  }
  return { scales: picture.scales, originals: [...drawings].sort(([a], [b]) => (a < b ? -1 : 1)) };
}

/** Raise it when `PackedBitmap` changes. */
const FORMAT = 2;

/** A stamps.ts carries this, so that a test with no browser can tell whether it is up to date. */
export const fingerprintOf = (request: StampRequest): string =>
  createHash("sha256")
    .update(JSON.stringify([FORMAT, request]))
    .digest("hex")
    .slice(0, 16);

export const stampsFileOf = (game: string): string => `worker/games/${game}/picture/stamps.ts`;
