/** A point that undo can go back to. */
export interface Stop {
  readonly moves: readonly string[];
  readonly notes: unknown;
}

/** Every stop so far, and the one that the player is at. Those after it are for redo. */
export interface Timeline {
  readonly stops: readonly Stop[];
  readonly at: number;
}

export const startsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.every((move, i) => moves[i] === move);

const sameMoves = (a: readonly string[], b: readonly string[]): boolean => a.length === b.length && startsWith(a, b);

/** One stop for each move. Older notes are not saved, so all stops get today's. */
export function timelineOf(moves: readonly string[], undone: readonly string[], notes: unknown): Timeline {
  const line = [...moves, ...undone];
  const stops = Array.from({ length: line.length + 1 }, (_, count) => ({ moves: line.slice(0, count), notes }));
  return { stops, at: moves.length };
}

export const advance = ({ stops, at }: Timeline, stop: Stop): Timeline => ({
  stops: [...stops.slice(0, at + 1), stop],
  at: at + 1,
});

/** Puts the bots' replies in the stop of the move that they answer. */
export const extend = ({ stops, at }: Timeline, sent: readonly string[], moves: readonly string[]): Timeline => ({
  stops: stops.map((stop) => (sameMoves(stop.moves, sent) ? { ...stop, moves } : stop)),
  at,
});

/** Takes back a refused move, the last of `refused`, and all that was built on it. The newest notes stay. */
export function withdraw(timeline: Timeline, refused: readonly string[]): Timeline {
  const first = timeline.stops.findIndex((stop) => startsWith(stop.moves, refused));
  if (first < 0) return timeline;
  const stops = timeline.stops.slice(0, first);
  if (timeline.at < first) return { stops, at: timeline.at };
  const last = { moves: refused.slice(0, -1), notes: timeline.stops[timeline.at].notes };
  return { stops: [...stops.slice(0, -1), last], at: Math.max(0, first - 1) };
}
