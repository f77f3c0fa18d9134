import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { load } from "../../../shell/load.ts";
import type { Session } from "../../../shell/session/session.ts";
import type { Sudoku } from "../types.ts";

/** Once the game is over, what the puzzle needed. It is an extra, so without a connection it is left out. */
export function useReview(session: Session<Sudoku>): VNode | undefined {
  const { status, isReplay, view } = session;
  const review = useSignal<(() => VNode) | undefined>(undefined);
  // A small grid's hints name no techniques.
  const isOver = status !== "playing" && !isReplay && view.size === 9;
  useEffect(() => {
    if (!isOver || review.value) return;
    load(import("../hint/review.tsx"))
      .then(async ({ reviewOf }) => {
        review.value = await reviewOf(session);
      })
      .catch(() => {});
  }, [isOver, session, review]);
  return isOver ? review.value?.() : undefined;
}
