import type { VNode } from "preact";
import { sortCards } from "../../../../worker/cards/cards.ts";
import { roleOf } from "../../../../worker/games/doudizhu/picture/portraits.ts";
import { stakesFor } from "../../../../worker/games/doudizhu/rules/stake.ts";
import type { View } from "../../../../worker/games/doudizhu/schemas.ts";
import { Fan } from "../../../cards/cards.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { cardsInWords } from "../../../cards/wording.ts";
import { load } from "../../../shell/load.ts";
import { hrefOf } from "../../../shell/puzzle-ref.ts";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { t } from "../locales/index.ts";
import { landlordLink } from "../screens/links.ts";
import { t as sheet } from "../screens/locales/index.ts";
import type { TableProps } from "../types.ts";
import { redealLink, tableLink } from "./links.ts";
import { Portrait } from "./table.tsx";
import { playerName, signed, stakeFactors, verdictOn } from "./wording.ts";
import "./score-sheet.css";

/** How a seat's points follow from the stake: a peasant's by the doubles, and the landlord's from both peasants. */
function workings(view: View, seat: number, landlord: number): string {
  const { stake, doubled } = view;
  if (seat === landlord) {
    const peasants = [(seat + 1) % 3, (seat + 2) % 3];
    return peasants
      .map((other) => `${playerName(view, other)} ${stake * stakesFor(other, landlord, doubled)}`)
      .join(" + ");
  }
  const doubles = [seat, landlord].filter((other) => doubled[other]);
  return [`${t.stake} ${stake}`, ...doubles.map((other) => `${sheet.doubledBy(playerName(view, other))} ×2`)].join(
    " · ",
  );
}

function Row({ session, view, seat }: TableProps & { seat: number }): VNode {
  const { landlord, history, hands, scores } = view;
  const role = roleOf(seat, landlord);
  const left = hands?.[seat] ?? [];
  const played = history.flatMap((entry) => (entry.seat === seat ? entry.cards : []));
  return (
    <li>
      <div class="player">
        <Portrait of={role} />
        <p>
          <b>{playerName(view, seat)}</b>
          <span>{landlord === null ? t.seat(seat) : t.roles[role]}</span>
        </p>
        {seat !== view.seat && !session.run && (
          <a href={hrefOf(tableLink(session.link, { seat }))}>{sheet.playSeat(seat)}</a>
        )}
        <strong>{signed(scores?.[seat] ?? 0)}</strong>
      </div>
      {landlord !== null && <p class="workings muted">{workings(view, seat, landlord)}</p>}
      <Fan
        cards={sortCards([...left, ...played]).reverse()}
        label={`${cardText.left(left.length)}: ${cardsInWords(left)}. ${sheet.played}: ${cardsInWords(played)}`}
        isMarked={(card) => played.includes(card)}
      />
    </li>
  );
}

/** Who won what and why, with every hand open. */
export function ScoreSheet({ session, view }: TableProps): VNode {
  const isPlayed = view.landlord !== null;
  const review = (): void => {
    const body = load(import("../review/review.tsx")).then(({ reviewOf }) => reviewOf({ session, view }));
    void openDialog(sheet.review, body);
  };
  return (
    <section class="card score-sheet" aria-label={sheet.scoreSheet}>
      <header>
        <h2>{verdictOn(view)}</h2>
        {isPlayed && <p class="muted">{[...stakeFactors(view), `${t.stake} ${view.stake}`].join(" · ")}</p>}
      </header>
      {isPlayed && (
        <button type="button" class="button" onClick={review}>
          {sheet.review}
        </button>
      )}
      <ul>
        {[0, 1, 2].map((place) => (
          <Row key={place} session={session} view={view} seat={(view.seat + place) % 3} />
        ))}
      </ul>
      {isPlayed ? (
        <p class="muted">{sheet.shadedArePlayed}</p>
      ) : (
        !session.run && (
          <div class="buttons">
            <a class="button" href={hrefOf(landlordLink(session.link, view.seat))}>
              {sheet.playAsLandlord}
            </a>
            <a class="button primary" href={hrefOf(redealLink(session.link))}>
              {sheet.newDeal}
            </a>
          </div>
        )
      )}
    </section>
  );
}
