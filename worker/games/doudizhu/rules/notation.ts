import type { Card } from "../../../cards/cards.ts";
import { isPass, parseCards } from "../../../cards/notation.ts";
import { excerpt } from "../../../kit/message.ts";
import { badMove, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";

/** A play's cards are sorted, and each may be a bare rank. `seat` is who claims to move, if the move says. */
export type Move = { readonly seat?: number } & (
  | { readonly kind: "pass" }
  | { readonly kind: "bid"; readonly bid: number }
  | { readonly kind: "play"; readonly cards: readonly Card[] }
);

/** Takes lower-case text without spaces. */
export function parseMove(text: string): Result<Move, "bad_move"> {
  const [, mover, action] = /^(?:([0-2]):)?(.*)$/s.exec(text) as RegExpExecArray;
  const seat = mover ? Number(mover) : undefined;
  if (isPass(action)) return ok({ seat, kind: "pass" });
  if (/^(?:bid[1-3]|叫?[1-3]分)$/.test(action))
    return ok({ seat, kind: "bid", bid: Number(action.replace(/\D/g, "")) });
  const cards = parseCards(action);
  return cards ? ok({ seat, kind: "play", cards }) : badMove(message("unreadable_move", { move: excerpt(text) }));
}

export function formatMove(move: Move): string {
  if (move.kind === "play") return move.cards.join("");
  return move.kind === "bid" ? `bid${move.bid}` : "pass";
}
