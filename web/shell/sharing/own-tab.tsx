// WebKit forgets a frame's storage when the browser closes, although writing succeeds. A tab of its own keeps the game.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import type { HistoryItem } from "../history/attempt.ts";
import { hrefOf } from "../puzzle-ref.ts";
import type { Session } from "../session/session.ts";
import { playerHistory } from "../store/history.ts";
import { withFragment } from "./fragment.ts";
import { t } from "./locales/index.ts";

/** The attempts at a session's link, and the reveals of its puzzle. */
export const isAbout = ({ link, subject }: Session, item: HistoryItem): boolean =>
  item.puzzle === subject.puzzle && (item.kind === "reveal" || (item.kind === "attempt" && item.link === link));

/** Did a page of this site open this tab? Only then is the game in a link the player's own. */
export function isOpenedByFrame(): boolean {
  try {
    return opener?.origin === origin;
  } catch {
    return false;
  }
}

/** Says so, with a link that carries the game. The new tab has other storage, so the history travels in the fragment. */
export function OwnTab({ session }: { session: Session }): VNode {
  const link = useSignal(session.link);
  useSignalEffect(() => {
    const all = playerHistory.value;
    void withFragment(session.link, { history: [...all.values()].filter((item) => isAbout(session, item)) }).then(
      (made) => {
        if (all === playerHistory.peek()) link.value = made ?? session.link;
      },
    );
  });
  return (
    <small>
      {t.frameForgets}{" "}
      {/* biome-ignore lint/security/noBlankTarget: the tab is of this site, and checks who opened it. */}
      <a href={hrefOf(link.value)} target="_blank" rel="opener">
        {t.ownTab}
      </a>
    </small>
  );
}
