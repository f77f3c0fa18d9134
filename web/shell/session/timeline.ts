import type { Notice } from "./session.ts";

/** A point that undo can go back to. */
export interface Step {
  readonly moves: readonly string[];
  readonly notes: unknown;
  /** What a replay says here. */
  readonly notice?: Notice;
}

/** Every step so far, and the one that the player is at. Those after it are for redo. */
export interface Timeline {
  readonly steps: readonly Step[];
  readonly at: number;
}

export const startsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.every((move, i) => moves[i] === move);

const sameMoves = (a: readonly string[], b: readonly string[]): boolean => a.length === b.length && startsWith(a, b);

/** One step for each move. Older notes are not saved, so all steps get the current ones. */
export function timelineOf(moves: readonly string[], undone: readonly string[], notes: unknown): Timeline {
  const line = [...moves, ...undone];
  const steps = Array.from({ length: line.length + 1 }, (_, count) => ({ moves: line.slice(0, count), notes }));
  return { steps, at: moves.length };
}

export const addStep = ({ steps, at }: Timeline, step: Step): Timeline => ({
  steps: [...steps.slice(0, at + 1), step],
  at: at + 1,
});

/** Puts the bots' replies in the step of the move that they answer. */
export const extend = ({ steps, at }: Timeline, sent: readonly string[], moves: readonly string[]): Timeline => ({
  steps: steps.map((step) => (sameMoves(step.moves, sent) ? { ...step, moves } : step)),
  at,
});

/** Rolls back a refused move, the last of `refused`, and all that was built on it. The newest notes stay. */
export function rollBack(timeline: Timeline, refused: readonly string[]): Timeline {
  const first = timeline.steps.findIndex((step) => startsWith(step.moves, refused));
  if (first < 0) return timeline;
  const steps = timeline.steps.slice(0, first);
  if (timeline.at < first) return { steps, at: timeline.at };
  const last = { moves: refused.slice(0, -1), notes: timeline.steps[timeline.at].notes };
  return { steps: [...steps.slice(0, -1), last], at: Math.max(0, first - 1) };
}
