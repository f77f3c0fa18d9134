import type { Entry } from "../game.ts";
import type { Save } from "../saves/format.ts";
import { startsWith } from "../session/timeline.ts";
import { compareResults } from "../sharing/challenge.ts";

const hasWork = ({ moves, undone, notes }: Save): boolean =>
  moves.length + undone.length + Object.keys(notes ?? {}).length > 0;

/** A result gives way only to one that is both earlier and no worse. A thrown-in deal is no result. */
function takesOutcome(here: Save, brought: Save, entry?: Entry): boolean {
  if (!brought.outcome || !here.outcome) return brought.outcome !== null;
  if (here.outcome.status === "drawn") return brought.outcome.status !== "drawn";
  const isEarlier =
    brought.startedOn === here.startedOn ? brought.changedAt < here.changedAt : brought.startedOn < here.startedOn;
  return isEarlier && compareResults(entry ?? {}, brought.outcome, here.outcome) < 0;
}

/**
 * One puzzle's save from this browser and from a backup. No move of a game in progress here is lost.
 * `day` is a daily's date.
 */
export function mergeSaves(here: Save | undefined, brought: Save, entry?: Entry, day?: string | null): Save {
  if (!here) return brought;
  const isTaken = takesOutcome(here, brought, entry);
  const goesFurther = brought.moves.length > here.moves.length && startsWith(brought.moves, here.moves);
  const takesBoard = hasWork(brought) && (!hasWork(here) || goesFurther || (isTaken && here.outcome !== null));
  // A daily that was finished on its day, on either device, keeps its place in the streak.
  const started = [here, brought].filter((save) => save.outcome).map((save) => save.startedOn);
  const board = takesBoard ? brought : here;
  return {
    ...board,
    hints: Math.max(here.hints, brought.hints),
    startedOn: started.find((date) => date === day) ?? started.sort()[0] ?? board.startedOn,
    outcome: isTaken ? brought.outcome : here.outcome,
  };
}
