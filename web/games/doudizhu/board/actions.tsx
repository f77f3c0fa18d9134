import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Card, tally } from "../../../../worker/cards/cards.ts";
import { classify } from "../../../../worker/cards/combinations.ts";
import { judgeSelection, toBeat } from "../../../../worker/games/doudizhu/rules/judge.ts";
import type { View } from "../../../../worker/games/doudizhu/schemas.ts";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { t } from "../locales/index.ts";
import type { TableProps } from "../types.ts";

/** The combination that the cards make, or in a few words why they cannot be played. */
function playLabel(view: View, cards: readonly Card[]): string {
  if (cards.length === 0) return t.selectCards;
  const [play, standing] = [classify(tally(cards)), toBeat(view)];
  if (!play) return t.notACombination;
  if (!standing || view.turn !== view.seat || judgeSelection(view, cards).ok) return t.play(t.types[play.type]);
  if (play.type !== standing.type) return standing.type === "rocket" ? t.tooLow : t.needs(t.types[standing.type]);
  return play.run === standing.run ? t.tooLow : t.needsLength(view.previous?.ranks.length ?? 0);
}

export function focusMove(move: string): void {
  document.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus({ preventScroll: true });
}

/** The buttons that bid, play and pass, and their keys. One that cannot be used says why when it is pressed. */
export function Actions({ session, view, selected }: TableProps & { selected: Signal<readonly Card[]> }): VNode {
  const isBidding = view.phase === "bidding";
  const send = (move: string): void => {
    // The session is asked again, as a second tap can come before the board has been drawn anew.
    const mayMove = move && view === session.view && view.turn === view.seat;
    if (mayMove && session.play(`${view.seat}:${move}`)) selected.value = [];
  };
  const selection = (): string => view.hand.filter((card) => selected.value.includes(card)).join("");

  useKeys((event) => {
    const key = plainKey(event);
    if (event.repeat) return key === "enter";
    if (key === "p") send("pass");
    else if (isBidding && /^[1-3]$/.test(key)) send(`bid${key}`);
    else if (key !== "enter" || document.activeElement?.matches("a, button:not([data-card])")) return false;
    else if (!isBidding) send(selection());
    return true;
  });

  const button = (move: string, label: string): VNode => (
    <button
      key={move}
      type="button"
      class={move === (session.hint.value?.move ?? (view.legal.length === 1 && "pass")) ? "button primary" : "button"}
      data-move={move}
      aria-disabled={!view.legal.includes(move)}
      onClick={() => send(move)}
    >
      {label}
    </button>
  );
  return (
    <div class={`actions ${view.phase}`}>
      {button("pass", isBidding ? t.noBid : t.pass)}
      {isBidding ? (
        [1, 2, 3].map((bid) => button(`bid${bid}`, t.bid(bid)))
      ) : (
        <button
          type="button"
          class="button primary play"
          aria-live="polite"
          aria-disabled={selected.value.length === 0 || !judgeSelection(view, selected.value).ok}
          onClick={() => send(selection())}
        >
          {playLabel(view, selected.value)}
        </button>
      )}
    </div>
  );
}
