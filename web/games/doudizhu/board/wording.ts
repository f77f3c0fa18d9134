import { laidOut } from "../../../../worker/cards/art.ts";
import { toBeat } from "../../../../worker/games/doudizhu/rules/judge.ts";
import { bombsPlayed } from "../../../../worker/games/doudizhu/rules/view-history.ts";
import type { Entry, View } from "../../../../worker/games/doudizhu/schemas.ts";
import { t as cardText } from "../../../cards/locales/index.ts";
import { cardsInWords } from "../../../cards/wording.ts";
import { t } from "../locales/index.ts";

export const playerName = (view: View, seat: number): string => t.players[(seat - view.seat + 3) % 3];

export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** A move of the view's history in a word or two: "Bid 2", "Pass", "straight". */
export function moveName({ history }: View, entry: Entry): string {
  if (entry.type) return cardText.types[entry.type];
  if (entry.move !== "pass") return t.bid(Number(entry.move.at(-1)));
  return history.slice(0, history.indexOf(entry)).some(({ type }) => type) ? cardText.pass : t.noBid;
}

/** What the player is expected to do. */
export function promptFor(view: View): string {
  const { turn, seat, phase, previous, legal } = view;
  if (turn === null) return "";
  if (turn !== seat) return cardText.waitingFor(playerName(view, turn));
  if (phase === "bidding") return t.yourBid;
  const standing = toBeat(view);
  if (!previous || !standing) return cardText.yourLead;
  return legal.length === 1
    ? cardText.onlyPass
    : cardText.yourTurn(playerName(view, previous.seat), cardText.types[standing.type]);
}

/** The view's latest move, for a screen reader. */
export function lastMoveInWords(view: View): string {
  const entry = view.history[view.history.length - 1];
  const played = entry.type ? `, ${cardsInWords(laidOut(entry.cards))}. ${cardText.left(view.counts[entry.seat])}` : "";
  return `${playerName(view, entry.seat)}: ${moveName(view, entry)}${played}.`;
}

/** What the stake is made of: "Bid 3", "2 bombs ×4", "Spring ×2". */
export function stakeFactors({ bid, history, spring }: View): string[] {
  const bombs = bombsPlayed(history);
  return [
    t.bid(bid),
    ...(bombs ? [`${t.bombs(bombs)} ×${2 ** bombs}`] : []),
    ...(spring ? [`${t.springs[spring]} ×2`] : []),
  ];
}

export function verdictOn({ landlord, scores }: View): string {
  if (landlord === null || !scores) return t.allPassed;
  return scores[landlord] > 0 ? t.landlordWins : t.peasantsWin;
}
