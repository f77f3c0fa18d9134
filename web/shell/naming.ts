import { dailyDate, today } from "./calendar.ts";
import { formatDate, t } from "./wording.ts";

/** What a puzzle is called: its day, its seed, or the player's own. */
export function puzzleName(seed: string | null): string {
  const date = dailyDate(seed);
  if (!date) return seed ?? t.ownPuzzle;
  const year = date.slice(0, 4) === today.value.slice(0, 4) ? undefined : "numeric";
  return t.daily(formatDate(date, { year, month: "short", day: "numeric" }));
}
