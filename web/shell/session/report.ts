import { effect, untracked } from "@preact/signals";
import type { Session } from "./session.ts";

/** Tells the host's page when a game ends, but not of one that was over when it opened. Returns how to stop. */
export function reportEnding(session: Session): () => void {
  let isInPlay = false;
  return effect(() => {
    const { status, isConfirmed } = session;
    if (status === "playing") isInPlay = true;
    if (status === "playing" || !isConfirmed || !isInPlay) return;
    isInPlay = false;
    untracked(() => {
      const { link, canonicalMoves: moves, seconds, hintsUsed } = session;
      const result = { link, status, moves, seconds: seconds.value, hints: hintsUsed.value };
      parent.postMessage({ source: "sameseed", type: "finished", ...result }, "*");
    });
  });
}
