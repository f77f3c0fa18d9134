import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explodes } from "../../../../worker/cards/combinations.ts";
import { combinationOf } from "../../../../worker/games/endgame/rules/judge.ts";
import { PASS } from "../../../../worker/games/endgame/rules/notation.ts";
import type { View } from "../../../../worker/games/endgame/schemas.ts";
import { playInWords } from "../../../cards/wording.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";

const PAUSE_MS = 550;

/** The API answers for the defender at once. This is the view that lets the player's own move be seen first. */
export function usePacedView({ view, moves }: Props["session"]): View {
  const isAnswered = view.history.at(-1)?.by === "defender";
  const unanswered = useRef<{ view: View; moves: readonly string[] } | null>(null);
  if (!isAnswered && view.history.length > 0 && view.hand) unanswered.current = { view, moves };
  const released = useSignal<View | null>(null);
  const held =
    unanswered.current?.moves === moves && released.value !== unanswered.current.view && unanswered.current.view;
  useLayoutEffect(() => {
    if (!held) return;
    const timer = setTimeout(() => {
      released.value = held;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [released, held]);

  const shown = held || view;
  const before = useRef(shown);
  useLayoutEffect(() => {
    const last = shown.history.at(-1);
    const isNew = shown.history.length > before.current.history.length;
    before.current = shown;
    if (!isNew || !last) return;
    if (last.move !== PASS) playSound(explodes(combinationOf(last.move).type) ? "bomb" : "card");
    if (last.by === "defender") announce(t.answered(last.move === PASS ? null : playInWords(last.move)));
  }, [shown]);
  return shown;
}
