import { type Signal, useSignal } from "@preact/signals";
import { withMessages } from "../../../shell/language.ts";
import type { Session } from "../../../shell/session/session.ts";
import { explain } from "../../../shell/wording.ts";
import type { Sudoku } from "../types.ts";
import type { Lesson } from "./walkthrough.tsx";

/** The lesson that is being shown, and what the hint tool does. Lessons load when the first is asked for. */
export function useLesson(session: Session<Sudoku>, selected: Signal<number>): { lesson: Lesson | null; hint(): void } {
  const latest = useSignal<Lesson | null>(null);
  const shown = (): Lesson | null => (session.notice.value === latest.value ? latest.value : null);

  async function begin(): Promise<void> {
    try {
      const { Lesson } = await withMessages(import("./walkthrough.tsx"));
      const hint = await session.askHint();
      if (!hint) return;
      latest.value = new Lesson(session, hint, selected);
      session.notice.value = latest.value;
    } catch (error) {
      session.notice.value = { text: () => explain(error), isRefusal: true };
    }
  }

  return { lesson: shown(), hint: () => (shown() ? shown()?.advance() : begin()) };
}
