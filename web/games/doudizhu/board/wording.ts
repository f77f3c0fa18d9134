import { laidOut } from "../../../../worker/cards/art.ts";
import { type Call, type Offer, offerFor, offerOf } from "../../../../worker/games/doudizhu/rules/auction.ts";
import { toBeat } from "../../../../worker/games/doudizhu/rules/judge.ts";
import { stakeParts } from "../../../../worker/games/doudizhu/rules/stake.ts";
import type { MoveRecord, View } from "../../../../worker/games/doudizhu/schemas.ts";
import type { Templates } from "../../../../worker/kit/message.ts";
import { t as cardText } from "../../../cards/locales/index.ts";
import { cardsInWords, withCardsInWords } from "../../../cards/wording.ts";
import { load } from "../../../shell/load.ts";
import { t } from "../locales/index.ts";

let reasons: { templates: Templates } | undefined;

/** The expert's reasons are many, and a deal can be played without them. */
export async function loadReasons(): Promise<void> {
  ({ reasons } = await load(import("../locales/reasons.ts")));
}

/** The words for the API's messages, with the expert's reasons once they have loaded. */
export const templatesWith = (more?: Templates): Templates =>
  withCardsInWords({ ...t.templates, ...reasons?.templates, ...more });

export const playerName = (view: View, seat: number): string => t.players[(seat - view.seat + 3) % 3];

export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** A move of the view's history in a word or two: "Bid 2", "Pass", "straight". */
export function moveName(view: View, entry: MoveRecord): string {
  return entry.type ? cardText.types[entry.type] : callName(entry.move, offerFor(entry, view));
}

export const callName = (move: string, offer: Offer): string => t.calls[move as Call] ?? t.passes[offer];

/** What the player is expected to do. */
export function promptFor(view: View): string {
  const { turn, seat, previous, legal } = view;
  if (turn === null) return "";
  if (turn !== seat) return cardText.waitingFor(playerName(view, turn));
  const offer = offerOf(view);
  if (offer !== "play") return t.offers[offer];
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
export function stakeFactors(view: View): string[] {
  const { bid, robs, bombs, spring } = stakeParts(view);
  return [
    view.rules.bidding === "rob" ? t.calls.call : t.calls[`bid${bid}` as Call],
    robs && `${t.robs(robs)} ×${2 ** robs}`,
    bombs && `${t.bombs(bombs)} ×${2 ** bombs}`,
    spring && `${t.springs[spring]} ×2`,
  ].filter((factor) => typeof factor === "string");
}

/** How a deal and its rules differ from the usual. */
export const rulesInWords = ({
  bombs,
  bidding,
  doubling,
}: {
  bombs: number;
  bidding?: string;
  doubling?: boolean;
}): string[] =>
  [bidding === "rob" && t.calls.rob, doubling && t.calls.double, bombs !== 1 && t.bombsDealt(bombs)].filter(
    (words) => typeof words === "string",
  );

export function verdictOn({ landlord, scores }: View): string {
  if (landlord === null || !scores) return t.allPassed;
  return scores[landlord] > 0 ? t.landlordWins : t.peasantsWin;
}
