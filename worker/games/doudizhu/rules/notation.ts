import type { Card } from "../../../cards/cards.ts";
import { isPass, parseCards } from "../../../cards/notation.ts";
import { excerpt } from "../../../kit/message.ts";
import { badMove, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { Call } from "./auction.ts";

/** A play's cards are sorted, and each may be a bare rank. `seat` is who claims to move, if the move says. */
export type Move = { readonly seat?: number } & (
  | { readonly kind: "pass" }
  | { readonly kind: "call"; readonly call: Call }
  | { readonly kind: "play"; readonly cards: readonly Card[] }
);

export const saying = (call: Call | "pass"): Move => (call === "pass" ? { kind: "pass" } : { kind: "call", call });

function parseCall(text: string): Call | "pass" | null {
  if (isPass(text) || /^不(?:抢|加倍)$/.test(text)) return "pass";
  if (/^(?:bid[1-3]|叫?[1-3]分)$/.test(text)) return `bid${text.replace(/\D/g, "")}` as Call;
  if (/^(?:call|叫地主)$/.test(text)) return "call";
  if (/^(?:rob|抢|抢地主)$/.test(text)) return "rob";
  return /^(?:double|加倍)$/.test(text) ? "double" : null;
}

/** Takes lower-case text without spaces. */
export function parseMove(text: string): Result<Move, "bad_move"> {
  const [, mover, action] = /^(?:([0-2]):)?(.*)$/s.exec(text) as RegExpExecArray;
  const seat = mover ? Number(mover) : undefined;
  const call = parseCall(action);
  if (call) return ok({ seat, ...saying(call) });
  const cards = parseCards(action);
  return cards ? ok({ seat, kind: "play", cards }) : badMove(message("unreadable_move", { move: excerpt(text) }));
}

export function formatMove(move: Move): string {
  if (move.kind === "play") return move.cards.join("");
  return move.kind === "call" ? move.call : "pass";
}
