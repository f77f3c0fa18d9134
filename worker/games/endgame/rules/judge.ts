import { tally } from "../../../cards/cards.ts";
import { type Combination, classify } from "../../../cards/combinations.ts";
import { judgePlay, type PlayCode } from "../../../cards/judge.ts";
import { playsFrom } from "../../../cards/plays.ts";
import type { Status } from "../../../kit/game.ts";
import { forbid, ok, type Result } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { MoveRecord, View } from "../schemas.ts";
import { PASS } from "./notation.ts";

/** A view without its legal moves, which a replay needs only at its end. */
export type Table = Omit<View, "legal">;

export const combinationOf = (ranks: string): Combination => classify(tally(ranks)) as Combination;

export const statusOf = ({ hand, against }: Table): Status => (hand ? (against ? "playing" : "lost") : "won");

/** The table after a legal move. */
export function withMove({ hand, against, history }: Table, entry: MoveRecord): Table {
  const previous = entry.move === PASS ? null : entry.move;
  const without = (ranks: string): string =>
    [...(previous ?? "")].reduce((rest, rank) => rest.replace(rank, ""), ranks);
  return {
    hand: entry.by === "player" ? without(hand) : hand,
    against: entry.by === "player" ? against : without(against),
    history: [...history, entry],
    previous,
  };
}

/** The table after the player's move and before the defender's answer, or why the rules forbid the move. */
export function judge(table: Table, move: string): Result<Table, PlayCode> {
  if (move === PASS && !table.previous) return forbid(message("must_lead"));
  // `judgePlay` needs distinct cards, so each rank gets its index in the hand in place of a suit.
  const cards = [...table.hand].map((rank, place) => rank + place);
  const played = move === PASS ? ok(null) : judgePlay(cards, [...move], table.previous);
  return played.ok ? ok(withMove(table, { by: "player", move })) : played;
}

export function viewOf(table: Table): View {
  const { hand, previous, history } = table;
  if (statusOf(table) !== "playing" || history.at(-1)?.by === "player") return { ...table, legal: [] };
  const plays = playsFrom(tally(hand), previous ? combinationOf(previous) : null);
  return { ...table, legal: previous ? [PASS, ...plays] : plays };
}
