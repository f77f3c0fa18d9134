import type { VNode } from "preact";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";
import { dealerLink, tableLink } from "./links.ts";
import { quickBots } from "./pace.ts";
import { playerName } from "./wording.ts";

function OtherSeats({ session: { link, view } }: Props): VNode {
  return (
    <div class="buttons">
      {[0, 1, 2]
        .filter((seat) => seat !== view.seat)
        .map((seat) => (
          <a key={seat} class="button" href={tableLink(link, { seat })}>
            {t.seat(seat)} · {playerName(view, seat)}
          </a>
        ))}
    </div>
  );
}

export function More({ session }: Props): VNode {
  // Seeing the other hands counts as a hint.
  const countAsHint = (): void => {
    if (session.status === "playing") session.hintsUsed.value++;
  };
  const toggleSpeed = (): void => {
    quickBots.value = !quickBots.value;
  };
  return (
    <>
      <a href={dealerLink(session.link)} onClick={countAsHint}>
        {t.openDeal}
      </a>
      <button type="button" onClick={() => openDialog(t.anotherSeat, <OtherSeats session={session} />)}>
        {t.anotherSeat}
      </button>
      <button type="button" aria-pressed={quickBots.value} onClick={toggleSpeed}>
        {t.quickBots}
      </button>
    </>
  );
}
