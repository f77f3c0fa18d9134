import { counted } from "../../../../../worker/kit/plural.ts";

export const en = {
  title: "Classic run",
  timedTitle: "Timed run",
  level: (level: number, levels: number) => `Level ${level} of ${levels}`,
  points: (points: number) => `${points} points`,
  combo: (length: number) => `Combo ×${length}`,
  secondsLeft: (seconds: number) => `${counted(seconds, "second")} left`,

  cleared: (level: number) => `Level ${level} cleared`,
  won: "All levels cleared!",
  lost: "The run is over",
  forPairs: "Pairs",
  forCombos: "Combos",
  forLevel: "Level",
  upNext: (gravity: string, lives: number) => `Next: ${gravity.toLowerCase()} · ${counted(lives, "shuffle")}`,
  outOfTime: "The time ran out.",
  next: "Next level",
  summary: (cleared: number, levels: number, points: number) => `${cleared}/${levels} levels, ${points} points`,

  /** A run has no going back. */
  templates: {
    needs_shuffle: () => "This board can no longer be cleared without a shuffle.",
    cannot_be_cleared: () => "This board can no longer be cleared. The marked pair still scores.",
  },

  rules:
    "Eleven levels, and in each the tiles slide another way. Shuffles are your lives: you start with 2, keep those that you save, and get one more for each level, up to 5. There is no undo. The run ends when no pair links and no shuffle is left, or, in a timed run, when the bar is empty.",
  scoring:
    "A pair is 10 points, and a level 100 times its number. Each pair within 3 seconds of the last adds to a combo, worth 5, 10, and up to 25 more. A hint or a shuffle ends the combo.",
};
