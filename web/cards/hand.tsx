import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../worker/cards/cards.ts";
import { plainKey, stepInGrid, useKeys } from "../shell/ui/keys.ts";
import { playSound } from "../shell/ui/sound.ts";
import { Face, Fan } from "./cards.tsx";
import { t } from "./locales/index.ts";
import { inRows, longestPlay, toggled, withRange, withRank } from "./selection.ts";
import "./hand.css";

interface Drag {
  readonly from: number;
  readonly before: readonly Card[];
  hasMoved: boolean;
}

export function focusCard(card: Card): void {
  document.querySelector<HTMLElement>(`[data-card="${card}"]`)?.focus({ preventScroll: true });
}

interface HandProps {
  /** Low to high, and all different. */
  cards: readonly Card[];
  /** The legal plays as ranks. A drag selects the longest one that fits. */
  legal: readonly string[];
  selected: Signal<readonly Card[]>;
  /** May ranks be typed? Not while their keys mean something else, such as a bid. */
  typesRanks?: boolean;
}

/** The player's cards, high to low. They are selected by tap, by drag, or from the keyboard. */
export function Hand({ cards, legal, selected, typesRanks = true }: HandProps): VNode {
  const hand = cards.toReversed();
  const focused = useSignal(-1);
  const cursor = Math.max(0, Math.min(focused.value, hand.length - 1));
  const drag = useRef<Drag | null>(null);

  // Restores the focus after the focused card or button has been removed.
  const mounted = useRef(false);
  useLayoutEffect(() => {
    if (mounted.current && document.activeElement === document.body) focusCard(hand[cursor]);
    mounted.current = true;
  }, [hand.length, typesRanks]);

  useKeys((event) => {
    const key = plainKey(event);
    const isInHand = document.activeElement?.matches("[data-card]");
    const step = isInHand || /left|right/.test(key) ? stepInGrid(event, cursor, 1, hand.length) : null;
    const rank = key === "0" ? "T" : key.toUpperCase();
    const typed = typesRanks && hand.find((card) => card[0] === rank);
    if (step !== null) focusCard(hand[isInHand ? step : cursor]);
    else if (key === "escape" || key === "backspace") selected.value = [];
    else if (typed) {
      selected.value = withRank(selected.value, hand, rank);
      focusCard(typed);
    } else return false;
    return true;
  });

  const onPointerMove = ({ clientX, clientY, buttons }: PointerEvent): void => {
    if (!drag.current || buttons !== 1) return;
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-card]");
    const to = hand.indexOf(under?.dataset.card ?? "");
    if (to < 0 || (to === drag.current.from && !drag.current.hasMoved)) return;
    drag.current.hasMoved = true;
    const range = withRange(drag.current.before, hand, drag.current.from, to);
    selected.value = drag.current.before.length > 0 ? range : longestPlay(range, legal);
  };
  // The drag is reset at the next press, not at its release: a click may still follow, and must not count.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const forget = (): void => {
      drag.current = null;
    };
    addEventListener("pointerdown", forget, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const button = (card: Card, place = hand.indexOf(card)): VNode => (
    <button
      key={card}
      type="button"
      data-card={card}
      aria-label={t.card(card)}
      aria-pressed={selected.value.includes(card)}
      tabIndex={place === cursor ? 0 : -1}
      onFocus={() => {
        focused.value = place;
      }}
      onPointerDown={() => {
        drag.current = { from: place, before: selected.value, hasMoved: false };
      }}
      onClick={({ detail }) => {
        if (detail === 0 || !drag.current?.hasMoved) selected.value = toggled(selected.value, card);
        playSound("pick");
      }}
    >
      <Face card={card} />
    </button>
  );
  return (
    <div class="hand" role="toolbar" aria-label={t.hand} data-repeats onPointerMove={onPointerMove}>
      {inRows(hand).map((row, index) => (
        <div key={index} class="fan">
          {row.map((card) => button(card))}
        </div>
      ))}
    </div>
  );
}

/** The same cards in a replay, where they are only looked at. */
export function ShownHand({ cards }: { cards: readonly Card[] }): VNode {
  return (
    <section class="hand" aria-label={t.hand}>
      {inRows(cards.toReversed()).map((row, index) => (
        <Fan key={index} cards={row} />
      ))}
    </section>
  );
}
