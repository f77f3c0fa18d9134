import { type Card, spell, tally } from "../../../cards/cards.ts";
import type { Captions } from "../messages/en.ts";
import { type Call, offerFor, offerOf } from "../rules/auction.ts";
import type { MoveRecord, View } from "../schemas.ts";

const SEATS = [0, 1, 2];
const SUIT_SIGNS: Record<string, string> = { D: "♦", C: "♣", H: "♥", S: "♠" };

const show = (cards: readonly Card[]): string => cards.map(([rank, suit]) => rank + (SUIT_SIGNS[suit] ?? "")).join(" ");

export function headline(view: View, captions: Captions): string {
  const { rules, bid, stake, landlord, scores, spring } = view;
  const offer = offerOf(view);
  if (offer === "bid") return captions.bidding(bid);
  if (offer === "call") return captions.calling;
  if (offer === "rob") return captions.robbing(stake);
  if (offer === "double") return captions.doubling(stake);
  if (landlord === null) return captions.allPassed;
  const worth = captions.stake(rules.bidding === "rob" ? null : bid, stake);
  return scores ? captions.over(scores[landlord] > 0, spring, worth) : worth;
}

/** A call or a pass. */
export const callOf = (entry: MoveRecord, view: View, captions: Captions): string =>
  entry.move === "pass" ? captions.passes[offerFor(entry, view)] : captions.calls[entry.move as Call];

function lastMove(view: View, seat: number, captions: Captions): string {
  const { history, phase } = view;
  const entry = history.findLast((entry) => entry.seat === seat);
  if (!entry || (phase === "playing" && offerFor(entry, view) !== "play")) return "";
  return entry.type ? captions.played(show(entry.cards), entry.type) : callOf(entry, view, captions).toLowerCase();
}

/** Every play of a seat so far, in order, as bare ranks. */
function playsLine({ history }: View, seat: number, captions: Captions): string {
  const plays = history.flatMap((entry) => (entry.seat === seat && entry.type ? spell(tally(entry.cards)) : []));
  return plays.length > 0 ? captions.playedBy(seat, plays.join(" ")) : "";
}

function seatLine(view: View, seat: number, captions: Captions): string {
  const { turn, counts, landlord, scores, hands } = view;
  const name = `${turn === seat ? ">" : " "} ${captions.seat(seat, seat === view.seat)}`;
  const role = landlord === null ? [] : [seat === landlord ? captions.landlord : captions.peasant];
  const score = scores && `${scores[seat] > 0 ? "+" : ""}${scores[seat]}`.padStart(4);
  const rest = hands ? [score, show(hands[seat])] : [lastMove(view, seat, captions)];
  return [name, ...role, captions.held(counts[seat]), ...rest].join("  ").trimEnd();
}

/**
 * The table as lines of text: each seat with its last move, or at the end with its score and the cards it has left,
 * and then all that each has played.
 */
export function tableText(view: View, captions: Captions): string {
  const { kitty, doubled, previous, hand, phase, legal } = view;
  const doublers = SEATS.filter((seat) => doubled[seat]);
  const notes = [
    kitty && captions.kitty(show(kitty)),
    doublers.length > 0 && captions.doubled(doublers),
    previous && captions.toBeat(previous.ranks, previous.seat),
    phase !== "over" && captions.hand(show(hand)),
    phase !== "playing" && legal.length > 0 && captions.say(legal, offerOf(view)),
  ];
  const blocks = [
    [headline(view, captions)],
    SEATS.map((seat) => seatLine(view, seat, captions)),
    SEATS.map((seat) => playsLine(view, seat, captions)),
    notes,
  ];
  const text = blocks
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
  return /(?<![a-z])[BR](?![a-z])/.test(text) ? `${text}\n${captions.jokers}` : text;
}
