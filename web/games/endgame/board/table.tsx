import type { VNode } from "preact";
import { heldBy, laidBy } from "../../../../worker/games/endgame/picture/table.ts";
import type { MoveRecord, View } from "../../../../worker/games/endgame/schemas.ts";
import { Fan } from "../../../cards/cards.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { t } from "../locales/index.ts";

interface SideProps {
  view: View;
  side: MoveRecord["by"];
}

function Held({ view, side }: SideProps): VNode {
  const cards = heldBy(side, view).toReversed();
  return (
    <div class={`held ${side}`} style={{ "--count": Math.max(cards.length, 8) }}>
      <p>
        {t.sides[side]} · {cardText.cards(cards.length)}
      </p>
      {cards.length > 0 && <Fan cards={cards} />}
    </div>
  );
}

function Laid({ view, side }: SideProps): VNode {
  const cards = laidBy(side, view);
  return (
    <div class={`laid ${side}`}>
      {cards && <span class="visually-hidden">{t.sides[side]}</span>}
      {cards && (cards.length > 0 ? <Fan key={String(cards)} cards={cards} /> : <p>{cardText.pass}</p>)}
    </div>
  );
}

/** The defender's open hand, and each side's last move. With `showsHand`, at the end, the player's hand too. */
export function Table({ view, showsHand }: { view: View; showsHand?: boolean }): VNode {
  // A game that was given up has two hands to show, and no room for more.
  const showsMoves = !(showsHand && view.hand && view.against);
  return (
    <div class="felt table">
      {(!showsHand || view.against) && <Held view={view} side="defender" />}
      {showsMoves && <Laid view={view} side="defender" />}
      {showsMoves && <Laid view={view} side="player" />}
      {showsHand && view.hand && <Held view={view} side="player" />}
    </div>
  );
}
