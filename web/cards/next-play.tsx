import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Card } from "../../worker/cards/cards.ts";
import { plainKey, useKeys } from "../shell/ui/keys.ts";
import { focusCard } from "./hand.tsx";
import { t } from "./locales/index.ts";
import { nextPlay } from "./selection.ts";

interface NextPlayProps {
  hand: readonly Card[];
  /** The legal moves as ranks. */
  legal: readonly string[];
  selected: Signal<readonly Card[]>;
}

/** The button that Chinese players know as 提示, and its key. It only lists what the rules allow, so it is no hint. */
export function NextPlay({ hand, legal, selected }: NextPlayProps): VNode {
  const select = (): void => {
    selected.value = nextPlay(hand, legal, selected.value);
  };
  useKeys((event) => {
    if (plainKey(event) !== "n") return false;
    select();
    // Enter then plays the cards, whatever had the focus.
    if (selected.value.length > 0) focusCard(selected.value[0]);
    return true;
  });
  return (
    <button
      type="button"
      class="button"
      data-repeats
      title={t.nextPlayTitle}
      aria-disabled={legal.every((move) => move === "pass")}
      onClick={select}
    >
      {t.nextPlay}
    </button>
  );
}
