import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { viewAfter } from "../../../../worker/games/doudizhu/rules/view-history.ts";
import type { View } from "../../../../worker/games/doudizhu/schemas.ts";
import { cardsInWords } from "../../../cards/wording.ts";
import { navigate } from "../../../shell/router.ts";
import { preference } from "../../../shell/store/preference.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { isDialogOpen } from "../../../shell/ui/dialog.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";
import { redealLink } from "./links.ts";
import { lastMoveInWords, playerName, promptFor, verdictOn } from "./wording.ts";

export const quickBots = preference("doudizhu/quick-bots", false);
export const autoPass = preference("doudizhu/auto-pass", true);

const PAUSE_MS = 800;
const QUICK_PAUSE_MS = 200;
const REDEAL_PAUSE_MS = 1500;

const pause = (): number => (quickBots.peek() ? QUICK_PAUSE_MS : PAUSE_MS);

/** The API answers with all the bots' moves at once. This is the view that lets them appear one at a time. */
export function usePacedView({ view, isReplay }: Props["session"]): View {
  const { history, seat } = view;
  // A resumed game shows its last position. In a new one the bots' first moves are paced too.
  const reached = useSignal(history.some((entry) => entry.seat === seat) ? history.length : 0);
  const afterOwnMove = history.findLastIndex((entry) => entry.seat === seat) + 1;
  const shown = isReplay ? history.length : Math.min(Math.max(reached.value, afterOwnMove), history.length);
  const isBehind = shown < history.length;
  useLayoutEffect(() => {
    reached.value = shown;
    const timer = isBehind ? setTimeout(() => reached.value++, pause()) : undefined;
    return () => clearTimeout(timer);
  }, [reached, shown, isBehind]);
  return viewAfter(view, shown);
}

/** Passes for the player after a short pause, when nothing else is legal. It waits while the game is paused. */
export function useAutoPass(session: Props["session"], view: View): void {
  const isForced = view === session.view && session.isOpen && String(view.legal) === "pass";
  const passes = isForced && autoPass.value && !isDialogOpen.value;
  useLayoutEffect(() => {
    if (!passes) return;
    const timer = setTimeout(() => view === session.view && session.play(`${view.seat}:pass`), pause());
    return () => clearTimeout(timer);
  }, [session, view, passes]);
}

/**
 * Deals again after all have passed, and says whether it is about to. A deal that was thrown in at an earlier visit stays,
 * so that Back can reach it. In a match, the result card deals again.
 */
export function useRedeal(session: Props["session"], view: View): boolean {
  const wasOpen = useRef(session.status === "playing");
  const redeals =
    wasOpen.current && !session.isReplay && !session.run && view.phase === "over" && view.landlord === null;
  const isDue = redeals && !isDialogOpen.value;
  useLayoutEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => navigate(redealLink(session.link)), REDEAL_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [session, isDue]);
  return redeals;
}

/** Announces and sounds what has changed on the table since the previous view. */
export function useAnnouncements(view: View, isReplay: boolean): void {
  const last = useRef(view);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    const { history, landlord, kitty, phase, turn, seat } = view;
    const hasMoved = history.length > 0 && history.length !== before.history.length;
    const type = hasMoved && history.at(-1)?.type;
    if (type) playSound(type === "bomb" || type === "rocket" ? "bomb" : "card");
    const news = [
      hasMoved && lastMoveInWords(view),
      landlord !== null && kitty && !before.kitty && t.landlordChosen(playerName(view, landlord), cardsInWords(kitty)),
      phase === "over" && before.phase !== phase && verdictOn(view),
      !isReplay && turn === seat && before.turn !== seat && promptFor(view),
    ].filter(Boolean);
    if (news.length > 0) announce(news.join(" "));
  });
}
