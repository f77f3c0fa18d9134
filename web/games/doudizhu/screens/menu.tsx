import type { VNode } from "preact";
import { Switch } from "../../../shell/dialogs/menu.tsx";
import { hrefOf, parametersOf, pick, withQuery } from "../../../shell/puzzle-ref.ts";
import { unfinishedRun } from "../../../shell/runs/run.ts";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { dealerLink, tableLink } from "../board/links.ts";
import { autoPass, quickBots } from "../board/pace.ts";
import { playerName } from "../board/wording.ts";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";

const MATCH = "/doudizhu/match";

/** A new match, against the bots of the game that the player is at. */
const matchLink = (link: string, deals: number): string =>
  withQuery(MATCH, { deals, ...pick(parametersOf(link), ["bot"]) });

function OtherSeats({ session: { link, view } }: Props): VNode {
  return (
    <div class="buttons">
      {[0, 1, 2]
        .filter((seat) => seat !== view.seat)
        .map((seat) => (
          <a key={seat} class="button" href={hrefOf(tableLink(link, { seat }))}>
            {t.seat(seat)} · {playerName(view, seat)}
          </a>
        ))}
    </div>
  );
}

export function Actions({ session }: Props): VNode {
  return (
    <>
      <a href={hrefOf(matchLink(session.link, 3))}>{t.match(3)}</a>
      {session.status !== "playing" && (
        <>
          <a href={hrefOf(dealerLink(session.link))}>{t.openDeal}</a>
          <button type="button" onClick={() => openDialog(t.anotherSeat, <OtherSeats session={session} />)}>
            {t.anotherSeat}
          </button>
        </>
      )}
    </>
  );
}

export function Switches(): VNode {
  return (
    <>
      <Switch label={t.autoPass} value={autoPass} />
      <Switch label={t.quickBots} value={quickBots} />
    </>
  );
}

export function NewGameLinks({ link = "" }: { link?: string }): VNode {
  const unfinished = unfinishedRun("doudizhu");
  return (
    <>
      {unfinished && <a href={hrefOf(unfinished.link)}>{t.resumeMatch}</a>}
      <a href={hrefOf(matchLink(link, 3))}>{t.match(3)}</a>
      <a href={hrefOf(matchLink(link, 6))}>{t.match(6)}</a>
    </>
  );
}
