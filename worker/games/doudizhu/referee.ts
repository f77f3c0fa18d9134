import { type Card, sortCards, spell, tally } from "../../cards/cards.ts";
import { playsFrom } from "../../cards/plays.ts";
import type { Rules, Status } from "../../kit/game.ts";
import { ok, type Result } from "../../kit/result.ts";
import { type Deal, dealCards } from "./generate.ts";
import { type Auction, auctionOf, legalCalls, openAuction } from "./rules/auction.ts";
import { judge, type MoveCode, toBeat } from "./rules/judge.ts";
import { formatMove, type Move, parseMove } from "./rules/notation.ts";
import { settle, springIn, stakeOf, stakeParts } from "./rules/stake.ts";
import type { HouseRules, MoveRecord, Options, View } from "./schemas.ts";

/** The whole table, with every card known. `seat` is the player's. */
export interface Table
  extends Readonly<Omit<View, "turn" | "hand" | "counts" | "stake" | "kitty" | "legal" | "hands">> {
  readonly turn: number;
  readonly hands: readonly Card[][];
  readonly kitty: Card[];
}

/** Brings the table up to date with its auction. A new landlord takes the kitty. */
function withAuction(table: Table, { phase, turn, bid, landlord, doubled }: Auction): Table {
  const takesKitty = landlord !== null && table.landlord === null;
  const hands = takesKitty
    ? table.hands.with(landlord, sortCards([...table.hands[landlord], ...table.kitty]))
    : table.hands;
  return { ...table, phase, turn, bid, landlord, doubled, hands, scores: phase === "over" ? [0, 0, 0] : null };
}

function payOut(table: Table, landlord: number, winner: number): Table {
  const ended = { ...table, spring: springIn(table.history, landlord) };
  const scores = settle(stakeOf(stakeParts(ended)), landlord, table.doubled, winner === landlord);
  return { ...ended, phase: "over", previous: null, scores };
}

function afterPlay(table: Table, landlord: number, { seat, type, cards }: MoveRecord): Table {
  const turn = (seat + 1) % 3;
  // After two passes the turn is back with whoever played last.
  if (!type) return { ...table, turn, previous: table.previous?.seat === turn ? null : table.previous };
  const hand = table.hands[seat].filter((card) => !cards.includes(card));
  const played = {
    ...table,
    turn,
    hands: table.hands.with(seat, hand),
    previous: { seat, ranks: spell(tally(cards)) },
  };
  return hand.length > 0 ? played : payOut(played, landlord, seat);
}

function apply(table: Table, move: Move): Result<Table, MoveCode | "game_over"> {
  const { rules, phase, turn, bid, landlord, previous } = table;
  const entry = judge({ seat: turn, rules, phase, turn, hand: table.hands[turn], bid, previous }, move);
  if (!entry.ok) return entry;
  const next = { ...table, history: [...table.history, entry.value] };
  const isPlaying = phase === "playing" && landlord !== null;
  return ok(isPlaying ? afterPlay(next, landlord, entry.value) : withAuction(next, auctionOf(next)));
}

function legalMoves(table: Table): string[] {
  if (table.phase !== "playing") return legalCalls(table);
  const plays = playsFrom(tally(table.hands[table.turn]), toBeat(table));
  return table.previous ? ["pass", ...plays] : plays;
}

/** What one seat may see. */
export function viewFrom(table: Table, seat: number): View {
  const { minBombs, rules, phase, hands, bid, landlord, doubled, history, previous, scores, spring } = table;
  const turn = phase === "over" ? null : table.turn;
  return {
    seat,
    minBombs,
    rules,
    phase,
    turn,
    hand: hands[seat],
    counts: hands.map((hand) => hand.length),
    bid,
    stake: stakeOf(stakeParts(table)),
    landlord,
    doubled,
    kitty: landlord === null ? null : table.kitty,
    history,
    previous,
    legal: turn === seat ? legalMoves(table) : [],
    scores,
    hands: phase === "over" ? [...hands] : null,
    spring,
  };
}

function status({ scores, seat }: Table): Status {
  if (!scores) return "playing";
  if (scores[seat] === 0) return "drawn";
  return scores[seat] > 0 ? "won" : "lost";
}

const houseRules = ({ landlord, bidding = "points", doubling = false, first = 0 }: Options): HouseRules =>
  landlord === undefined ? { bidding, doubling, first } : { bidding: null, doubling, first: landlord };

/** The table before anyone has spoken. */
export function layTable(deal: Deal, options: Options): Table {
  const auction = openAuction(houseRules(options));
  const { rules, phase, turn, bid, doubled } = auction;
  const blank = { landlord: null, history: [], previous: null, scores: null, spring: null };
  const { seat, bombs: minBombs } = options;
  return withAuction({ ...deal, seat, minBombs, rules, phase, turn, bid, doubled, ...blank }, auction);
}

export const referee: Rules<Options, Table, Move, View, MoveCode> = {
  start: (options, streams) => ok(layTable(dealCards(options.bombs, streams), options)),
  parseMove,
  formatMove,
  apply,
  status,
  view: (table) => viewFrom(table, table.seat),
};
