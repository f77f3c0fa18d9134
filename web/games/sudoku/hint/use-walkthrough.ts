import { type Signal, useSignal } from "@preact/signals";
import { load } from "../../../shell/load.ts";
import type { Session } from "../../../shell/session/session.ts";
import { explain } from "../../../shell/wording.ts";
import type { Sudoku } from "../types.ts";
import type { Walkthrough } from "./walkthrough.tsx";

/** The walkthrough that is being shown, and what the hint tool does. Walkthroughs load when the first is asked for. */
export function useWalkthrough(
  session: Session<Sudoku>,
  selected: Signal<number>,
): { walkthrough: Walkthrough | null; hint(): void } {
  const latest = useSignal<Walkthrough | null>(null);
  const shown = (): Walkthrough | null => (session.notice.value === latest.value ? latest.value : null);

  async function begin(): Promise<void> {
    try {
      const { askForWalkthrough } = await load(import("./walkthrough.tsx"));
      const walkthrough = await askForWalkthrough(session, selected);
      if (!walkthrough) return;
      latest.value = walkthrough;
      session.notice.value = walkthrough;
    } catch (error) {
      session.notice.value = { text: () => explain(error), isRefusal: true };
    }
  }

  return { walkthrough: shown(), hint: () => (shown() ? shown()?.advance() : begin()) };
}
