const MOST_BARS = 8;
/** Widths that read well both as counts and as seconds. */
const WIDTHS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

export interface Bar {
  readonly from: number;
  /** The highest score in the bar. The last bar may have no limit. */
  readonly to: number | null;
  readonly count: number;
}

/** At most eight bars of one width. The highest twentieth does not set the scale, so one forgotten clock spoils nothing. */
export function histogramOf(scores: readonly number[]): Bar[] {
  if (scores.length === 0) return [];
  const sorted = scores.toSorted((a, b) => a - b);
  const [low, high] = [sorted[0], sorted[Math.ceil(0.95 * sorted.length) - 1]];
  const barsAt = (width: number): number => Math.floor(high / width) - Math.floor(low / width) + 1;
  const width = WIDTHS.find((candidate) => barsAt(candidate) <= MOST_BARS) ?? WIDTHS[WIDTHS.length - 1];
  const length = Math.min(barsAt(width), MOST_BARS);
  return Array.from({ length }, (_, place) => {
    const from = (Math.floor(low / width) + place) * width;
    const isOpen = place === length - 1 && sorted[sorted.length - 1] >= from + width;
    const count = sorted.filter((score) => score >= from && (isOpen || score < from + width)).length;
    return { from, to: isOpen ? null : from + width - 1, count };
  });
}
