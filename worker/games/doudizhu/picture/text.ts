import type { Card } from "../../../cards/cards.ts";
import type { Captions } from "../messages/en.ts";
import type { Entry, View } from "../schemas.ts";

const SUIT_SIGNS: Record<string, string> = { D: "♦", C: "♣", H: "♥", S: "♠" };

const show = (cards: readonly Card[]): string => cards.map(([rank, suit]) => rank + (SUIT_SIGNS[suit] ?? "")).join(" ");

export function headline({ phase, bid, stake, landlord, scores, spring }: View, captions: Captions): string {
  if (phase === "bidding") return captions.bidding(bid);
  if (landlord === null) return captions.allPassed;
  const worth = captions.stake(bid, stake);
  return scores ? captions.over(scores[landlord] > 0, spring, worth) : worth;
}

/** A bid or a pass. */
export const callOf = ({ move }: Entry, { history }: View, captions: Captions): string =>
  move === "pass" ? captions.pass(history.every(({ type }) => type === null)) : captions.bid(Number(move.at(-1)));

function lastMove(view: View, seat: number, captions: Captions): string {
  const { history, landlord } = view;
  const current = landlord === null ? 0 : history.findIndex(({ type }) => type !== null);
  const entry = current < 0 ? undefined : history.slice(current).findLast((entry) => entry.seat === seat);
  if (!entry) return "";
  return entry.type ? captions.played(show(entry.cards), entry.type) : callOf(entry, view, captions).toLowerCase();
}

function seatLine(view: View, seat: number, captions: Captions): string {
  const { turn, counts, landlord, scores, hands } = view;
  const name = `${turn === seat ? ">" : " "} ${captions.seat(seat, seat === view.seat)}`;
  const role = landlord === null ? [] : [seat === landlord ? captions.landlord : captions.peasant];
  const score = scores && `${scores[seat] > 0 ? "+" : ""}${scores[seat]}`.padStart(4);
  const rest = hands ? [score, show(hands[seat])] : [lastMove(view, seat, captions)];
  return [name, ...role, captions.held(counts[seat]), ...rest].join("  ").trimEnd();
}

/** The table as lines of text: each seat with its last move, or at the end with its score and the cards it has left. */
export function tableText(view: View, captions: Captions): string {
  const { kitty, previous, hand, phase } = view;
  const seats = view.counts.map((_, seat) => seatLine(view, seat, captions));
  const notes = [
    kitty && captions.kitty(show(kitty)),
    previous && captions.toBeat(previous.ranks, previous.seat),
    phase !== "over" && captions.hand(show(hand)),
  ].filter(Boolean);
  const text = [headline(view, captions), "", ...seats, "", ...notes].join("\n").trimEnd();
  return /\b(?:B|R|BR)\b/.test(text) ? `${text}\n${captions.jokers}` : text;
}
