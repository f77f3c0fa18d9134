import { type Signal, signal } from "@preact/signals";
import { type Contest, rivalsIn } from "./challenge.ts";
import type { SharedResult } from "./fragment.ts";

/** A result is on trust if it came without moves, and also until the API has answered. */
export type Verdict = "verified" | "trusted" | "refuted";

const verdicts = new Map<string, Signal<Verdict>>();

/** Asks the API the first time. A component that calls this is drawn again when the answer comes. */
export function verdictOn(contest: Contest, result: SharedResult): Verdict {
  const key = JSON.stringify([contest.link, result]);
  const known = verdicts.get(key);
  if (known) return known.value;
  const verdict = signal<Verdict>("trusted");
  verdicts.set(key, verdict);
  if (result.moves) {
    contest.verify?.(result, result.moves).then(
      (isTrue) => {
        verdict.value = isTrue ? "verified" : "refuted";
      },
      () => verdicts.delete(key),
    );
  }
  return verdict.value;
}

/** The rivals whose moves do not contradict them, the best first. Only these can win, or are passed on. */
export const credibleRivals = (contest: Contest): SharedResult[] =>
  rivalsIn(contest).filter((result) => verdictOn(contest, result) !== "refuted");
