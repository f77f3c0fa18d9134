import { type Card, DECK, sortCards, tally } from "../../../cards/cards.ts";
import { type Combination, classify } from "../../../cards/combinations.ts";
import { judgePlay, PLAY_CODES } from "../../../cards/judge.ts";
import { message as kitMessage } from "../../../kit/messages/index.ts";
import { forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { MoveRecord, View } from "../schemas.ts";
import { bidIn, offerOf } from "./auction.ts";
import { formatMove, type Move } from "./notation.ts";

/** What a move is refused with, in the order checked. */
export const MOVE_CODES = ["not_your_turn", "wrong_phase", "bid_too_low", ...PLAY_CODES] as const;
export type MoveCode = (typeof MOVE_CODES)[number];

/** As much of a view as it takes to judge a move by its seat. */
type Situation = Pick<View, "seat" | "rules" | "phase" | "turn" | "hand" | "bid" | "previous">;

/** The combination to beat, or null for a lead. */
export const toBeat = ({ previous }: Pick<View, "previous">): Combination | null =>
  previous && classify(tally(previous.ranks));

/** The entry that a move by the view's seat adds to the history, or why the rules forbid it. */
export function judge(view: Situation, move: Move): Result<MoveRecord, MoveCode | "game_over"> {
  const { phase, turn, bid, previous } = view;
  const seat = move.seat ?? view.seat;
  if (phase === "over" || turn === null) return forbid(kitMessage("game_over"));
  if (seat !== turn) return forbid(message("not_your_turn", { seat, turn }));
  const offer = offerOf(view);
  const taken = move.kind === "call" ? move.call.replace(/\d/, "") : move.kind;
  if (taken !== offer && taken !== "pass") return forbid(message("wrong_phase", { phase, offer }));
  if (taken === "bid" && bidIn(formatMove(move)) <= bid) return forbid(message("bid_too_low", { bid }));
  if (move.kind === "pass" && phase === "playing" && !previous) return forbid(message("must_lead"));
  const played =
    move.kind === "play" ? judgePlay(view.hand, move.cards, previous?.ranks ?? null) : ok({ type: null, cards: [] });
  return played.ok ? ok({ seat, move: formatMove(move), ...played.value }) : played;
}

/**
 * Judges one or more cards selected from the view's hand.
 *
 * @example
 * const verdict = judgeSelection(view, ["3S", "3H"]);
 * if (verdict.ok) verdict.value; // { seat: 0, move: "3H3S", type: "pair", cards: ["3H", "3S"] }
 */
export const judgeSelection = (view: Situation, cards: readonly Card[]): Result<MoveRecord> =>
  judge(view, { kind: "play", cards: sortCards(cards) });

/** The cards that are neither in the view's hand nor played, in order. */
export function unseenCards({ hand, history }: Pick<View, "hand" | "history">): Card[] {
  const seen = new Set([...hand, ...history.flatMap(({ cards }) => cards)]);
  return DECK.filter((card) => !seen.has(card));
}
