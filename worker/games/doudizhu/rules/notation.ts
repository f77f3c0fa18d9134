import { type Card, sortCards } from "../../../cards/cards.ts";
import { badMove, ok, type Result } from "../../../kit/result.ts";
import { excerpt } from "../../../kit/sentence.ts";
import { say } from "../sentences.ts";

/** A play's cards are sorted, and each may be a bare rank. `seat` is who claims to move, if the move says. */
export type Move = { readonly seat?: number } & (
  | { readonly kind: "pass" }
  | { readonly kind: "bid"; readonly bid: number }
  | { readonly kind: "play"; readonly cards: readonly Card[] }
);

const CARD = /[2-9tjqka][dchs]?|[br]/g;
const MOVE = new RegExp(`^(?:([0-2]):)?(?:pass|bid([1-3])|((?:${CARD.source})+))$`);

/** Takes lower-case text without spaces. */
export function parseMove(text: string): Result<Move> {
  const match = MOVE.exec(text.replaceAll("10", "t"));
  if (!match) return badMove(say("unreadable_move", { move: excerpt(text) }));
  const [, mover, bid, play] = match;
  const seat = mover ? Number(mover) : undefined;
  const cards = play?.match(CARD)?.map((card) => card.toUpperCase());
  if (cards) return ok({ seat, kind: "play", cards: sortCards(cards) });
  return ok(bid ? { seat, kind: "bid", bid: Number(bid) } : { seat, kind: "pass" });
}

export function formatMove(move: Move): string {
  if (move.kind === "play") return move.cards.join("");
  return move.kind === "bid" ? `bid${move.bid}` : "pass";
}
