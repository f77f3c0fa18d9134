// Colour quantisation: the few colours that stand for all those in a game's stamps. A colour is 0xrrggbbaa.

import { AS_BEFORE } from "../../worker/kit/picture/sheet.ts";

/**
 * The most inks that a packed byte can name. That leaves the rest of a PNG's palette to its boxes and words, and to
 * blends.
 */
const MOST_INKS = AS_BEFORE;

/** Premultiplied, so that faint colours are close to each other. */
function channelsOf(colour: number): number[] {
  const alpha = colour & 255;
  return [...[24, 16, 8].map((shift) => (((colour >>> shift) & 255) * alpha) / 255), alpha];
}

const distance = (one: number[], other: number[]): number =>
  one.reduce((sum, value, channel) => sum + (value - other[channel]) ** 2, 0);

/**
 * Starts with clear, and then takes whichever colour is worst served, by its count times its error.
 * So every flat colour is kept exactly, and the rest go to the commonest edges. The opaque inks come right after clear.
 */
export function chooseInks(pixels: readonly number[]): { inks: number[]; inkOf: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const colours = Array.from(counts, ([colour, count]) => {
    const channels = channelsOf(colour);
    return { colour, count, channels, ink: 0, error: distance(channels, channelsOf(0)) };
  });
  const inks = [0];
  while (inks.length < MOST_INKS && colours.some(({ error }) => error > 0)) {
    const worst = colours.reduce((one, other) => (other.count * other.error > one.count * one.error ? other : one));
    for (const entry of colours) {
      const error = distance(entry.channels, worst.channels);
      if (error < entry.error) Object.assign(entry, { ink: inks.length, error });
    }
    inks.push(worst.colour);
  }
  const isOpaque = (ink: number): boolean => (ink & 255) === 255;
  const sorted = [0, ...inks.filter(isOpaque), ...inks.slice(1).filter((ink) => !isOpaque(ink))];
  return { inks: sorted, inkOf: new Map(colours.map(({ colour, ink }) => [colour, sorted.indexOf(inks[ink])])) };
}
