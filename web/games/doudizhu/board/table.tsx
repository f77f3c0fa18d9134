import type { VNode } from "preact";
import { laidOut } from "../../../../worker/cards/art.ts";
import { RANKS, tally } from "../../../../worker/cards/cards.ts";
import { PORTRAITS, type Role, roleOf } from "../../../../worker/games/doudizhu/picture/portraits.ts";
import { unseenCards } from "../../../../worker/games/doudizhu/rules/judge.ts";
import { onTable } from "../../../../worker/games/doudizhu/rules/view-history.ts";
import type { View } from "../../../../worker/games/doudizhu/schemas.ts";
import { Fan, paths, Sign } from "../../../cards/cards.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { t } from "../locales/index.ts";
import { moveName, playerName, signed } from "./wording.ts";

/** In the order of play, from the player: counter-clockwise. */
const PLACES = ["south", "east", "west"];

/** Seats this close to going out are flagged. */
const FEW_CARDS = 2;

export interface Totals {
  /** In a match: the points so far, in the order of play from the player. */
  totals?: readonly number[];
}

interface FeltProps extends Totals {
  view: View;
  /** What the other seats are called until they have a role. */
  bot?: string;
}

export function Portrait({ of }: { of: Role }): VNode {
  return (
    <svg class="portrait" viewBox="-19 -21 38 38" aria-hidden="true">
      {paths(PORTRAITS[of])}
    </svg>
  );
}

function Seat({ view, bot, place, totals }: FeltProps & { place: number }): VNode {
  const seat = (view.seat + place) % 3;
  const { landlord, counts, turn, previous, history, phase } = view;
  const role = roleOf(seat, landlord);
  const isPartner = place > 0 && role === "peasant" && landlord !== view.seat;
  const entry = onTable(view, seat);
  const isBeaten = entry?.type && previous?.seat !== seat && (phase !== "over" || counts[seat] > 0);
  return (
    <li class={`seat ${PLACES[place]}`} aria-current={turn === seat}>
      <div class="player">
        <Portrait of={role} />
        <p>
          <b>
            {playerName(view, seat)}
            {totals && <i class="total">{signed(totals[place])}</i>}
          </b>
          <span class={role}>
            {isPartner ? t.partner : (role === "bidder" && place > 0 && bot) || t.roles[role]}
            {view.doubled[seat] && <i class="total">{t.calls.double}</i>}
          </span>
        </p>
        <span
          class={counts[seat] > FEW_CARDS ? "count" : "count few"}
          role="img"
          aria-label={cardText.cards(counts[seat])}
        >
          {counts[seat]}
        </span>
      </div>
      {entry && (
        <div key={history.indexOf(entry)} class={`move ${entry.type ?? "call"} ${isBeaten ? "beaten" : ""}`}>
          {entry.type && <Fan cards={laidOut(entry.cards)} />}
          <p>{moveName(view, entry)}</p>
        </div>
      )}
    </li>
  );
}

/** The felt: the kitty, the stake, and each seat with its last move. */
export function Table(props: FeltProps): VNode {
  const { kitty, stake } = props.view;
  return (
    <div class="felt">
      <div class="kitty">
        {t.kitty}
        <Fan cards={kitty?.toReversed() ?? Array(3).fill(undefined)} label={kitty ? undefined : cardText.faceDown} />
      </div>
      <p class="stake">
        {t.stake} <b key={stake}>{stake || "–"}</b>
      </p>
      <ul>
        {[2, 1, 0].map((place) => (
          <Seat key={place} {...props} place={place} />
        ))}
      </ul>
    </div>
  );
}

/** How many cards of each rank the other two hold between them, the kitty included until it is taken. */
export function Counter({ view }: { view: View }): VNode {
  const unseen = tally(unseenCards(view));
  const columns = [...RANKS].map((rank, index) => ({ rank, count: unseen[index] })).reverse();
  return (
    <table class="counter">
      <caption>{t.unseen}</caption>
      <tbody>
        <tr>
          {columns.map(({ rank }) => (
            <th key={rank} scope="col">
              {"BR".includes(rank) ? <Sign joker={rank} /> : (cardText.ranks[rank] ?? rank)}
            </th>
          ))}
        </tr>
        <tr>
          {columns.map(({ rank, count }) => (
            <td key={rank} data-count={count}>
              {count}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
