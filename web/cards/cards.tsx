import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BACK, CARD_SIZE, faceOf, SIGNS, type SvgPath } from "../../worker/cards/art.ts";
import type { Card } from "../../worker/cards/cards.ts";
import { t } from "./locales/index.ts";
import { cardsInWords } from "./wording.ts";
import "./cards.css";

export const paths = (layers: readonly SvgPath[]): VNode[] =>
  layers.map((path, layer) => <path key={layer} {...path} />);

/** Without a card it lies face down. */
export function Face({ card }: { card?: Card }): VNode {
  return useMemo(
    () => (
      <svg class="face" viewBox={`0 0 ${CARD_SIZE.width} ${CARD_SIZE.height}`} aria-hidden="true">
        {paths(card ? faceOf(card) : BACK)}
      </svg>
    ),
    [card],
  );
}

/** Gives sorted ranks arbitrary suits, so that they can be drawn and selected: "33B" is 3D 3C B. */
export const withSuits = (ranks: string): Card[] =>
  [...ranks].map((rank, place) => ("BR".includes(rank) ? rank : rank + "DCHS"[place % 4]));

/** The sun or the moon from a joker's corner. */
export function Sign({ joker }: { joker: Card }): VNode {
  return (
    <>
      <svg class="sign" viewBox="-12 -12 24 24" aria-hidden="true">
        <path d={SIGNS[joker]} />
      </svg>
      <span class="visually-hidden">{t.card(joker)}</span>
    </>
  );
}

interface FanProps {
  cards: readonly (Card | undefined)[];
  /** For a screen reader, in place of the ranks. */
  label?: string;
  /** Which cards get the class `marked`. */
  isMarked?(card: Card): boolean;
}

/** Overlapping cards that cannot be selected. */
export function Fan({ cards, label, isMarked }: FanProps): VNode {
  return (
    <div class="fan" role="img" aria-label={label ?? cardsInWords(cards.filter((card) => card !== undefined))}>
      {cards.map((card, place) => (
        <span key={card ?? place} class={card && isMarked?.(card) ? "marked" : undefined}>
          <Face card={card} />
        </span>
      ))}
    </div>
  );
}
