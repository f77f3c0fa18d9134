import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Card } from "../../../../worker/cards/cards.ts";
import { offerOf } from "../../../../worker/games/doudizhu/rules/auction.ts";
import { judgeSelection } from "../../../../worker/games/doudizhu/rules/judge.ts";
import { NextPlay } from "../../../cards/next-play.tsx";
import { playLabel } from "../../../cards/wording.ts";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import type { TableProps } from "../types.ts";
import { callName } from "./wording.ts";

export function focusMove(move: string): void {
  document.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus({ preventScroll: true });
}

/** The buttons that call, play and pass, and their keys. One that cannot be used says why when it is pressed. */
export function Actions({ session, view, selected }: TableProps & { selected: Signal<readonly Card[]> }): VNode {
  const offer = offerOf(view);
  const calls = offer === "bid" ? ["bid1", "bid2", "bid3"] : offer !== "play" && [offer];
  const send = (move: string): void => {
    // A second tap can come before the next render, so this checks that the view is still the session's.
    const mayMove = move && view === session.view && view.turn === view.seat;
    if (mayMove && session.play(`${view.seat}:${move}`)) selected.value = [];
  };
  const selection = (): string => view.hand.filter((card) => selected.value.includes(card)).join("");

  useKeys((event) => {
    const key = plainKey(event);
    if (event.repeat) return key === "enter";
    if (key === "p") send("pass");
    else if (calls && /^[1-3]$/.test(key)) send(calls[Number(key) - 1]);
    else if (key !== "enter") return false;
    else if (!calls) send(selection());
    return true;
  });

  const button = (move: string): VNode => (
    <button
      key={move}
      type="button"
      class={move === (session.hint.value?.move ?? (view.legal.length === 1 && "pass")) ? "button primary" : "button"}
      data-move={move}
      aria-disabled={!view.legal.includes(move)}
      onClick={() => send(move)}
    >
      {callName(move, offer)}
    </button>
  );
  return (
    <div class={`actions ${view.phase}`}>
      {button("pass")}
      {!calls && <NextPlay hand={view.hand} legal={view.legal} selected={selected} />}
      {calls ? (
        calls.map(button)
      ) : (
        <button
          type="button"
          class="button primary play"
          aria-live="polite"
          aria-disabled={selected.value.length === 0 || !judgeSelection(view, selected.value).ok}
          onClick={() => send(selection())}
        >
          {playLabel(selected.value, view.turn === view.seat ? view.previous?.ranks : undefined)}
        </button>
      )}
    </div>
  );
}
