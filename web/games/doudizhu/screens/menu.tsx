import type { VNode } from "preact";
import { Switch } from "../../../shell/dialogs/menu.tsx";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { dealerLink, tableLink } from "../board/links.ts";
import { autoPass, quickBots } from "../board/pace.ts";
import { playerName } from "../board/wording.ts";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";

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

export function Actions({ session }: Props): VNode {
  return (
    <>
      {session.status !== "playing" && (
        <>
          <a href={dealerLink(session.link)}>{t.openDeal}</a>
          <button type="button" onClick={() => openDialog(t.anotherSeat, <OtherSeats session={session} />)}>
            {t.anotherSeat}
          </button>
        </>
      )}
      <Switch label={t.autoPass} value={autoPass} />
      <Switch label={t.quickBots} value={quickBots} />
    </>
  );
}
