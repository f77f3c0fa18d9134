import type { Card } from "../../../cards/cards.ts";
import type { View } from "../schemas.ts";
import { TYPE_NAMES } from "../messages/en.ts";

const SUIT_SIGNS: Record<string, string> = { D: "♦", C: "♣", H: "♥", S: "♠" };

const show = (cards: readonly Card[]): string => cards.map(([rank, suit]) => rank + (SUIT_SIGNS[suit] ?? "")).join(" ");

export function headline({ phase, bid, stake, landlord, scores, spring }: View): string {
  if (phase === "bidding") return bid > 0 ? `Bidding stands at ${bid}.` : "Bidding is open.";
  if (landlord === null) return "All passed.";
  if (!scores) return `Bid ${bid}, stake ${stake}.`;
  const how = spring ? ` with ${spring === "spring" ? "a spring" : "an anti-spring"}` : "";
  return `${scores[landlord] > 0 ? "The landlord wins" : "The peasants win"}${how}. Bid ${bid}, stake ${stake}.`;
}

function lastMove({ history, landlord }: View, seat: number): string {
  const current = landlord === null ? 0 : history.findIndex(({ type }) => type !== null);
  const entry = current < 0 ? undefined : history.slice(current).findLast((entry) => entry.seat === seat);
  if (!entry) return "";
  return entry.type ? `${show(entry.cards)} (${TYPE_NAMES[entry.type]})` : entry.move.replace("bid", "bid ");
}

function seatLine(view: View, seat: number): string {
  const { turn, counts, landlord, scores, hands } = view;
  const name = `${turn === seat ? ">" : " "} Seat ${seat} ${seat === view.seat ? "(you)" : "     "}`;
  const role = landlord === null ? [] : [seat === landlord ? "landlord" : "peasant "];
  const held = `${String(counts[seat]).padStart(2)} ${counts[seat] === 1 ? "card " : "cards"}`;
  const score = scores && `${scores[seat] > 0 ? "+" : ""}${scores[seat]}`.padStart(4);
  const rest = hands ? [score, show(hands[seat])] : [lastMove(view, seat)];
  return [name, ...role, held, ...rest].join("  ").trimEnd();
}

/** The table as lines of text: each seat with its last move, or at the end with its score and the cards it has left. */
export function tableText(view: View): string {
  const { kitty, previous, hand, phase } = view;
  const notes = [
    kitty && `Kitty:   ${show(kitty)}`,
    previous && `To beat: ${previous.ranks} from seat ${previous.seat}`,
    phase !== "over" && `Hand:    ${show(hand)}`,
  ].filter(Boolean);
  return [headline(view), "", ...view.counts.map((_, seat) => seatLine(view, seat)), "", ...notes].join("\n").trimEnd();
}
