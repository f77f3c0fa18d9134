import { type Card, sortCards, spell, tally } from "../../cards/cards.ts";
import { explodes } from "../../cards/combinations.ts";
import { playsFrom } from "../../cards/plays.ts";
import type { Rules, Status } from "../../kit/game.ts";
import { ok, type Result } from "../../kit/result.ts";
import { dealCards } from "./generate.ts";
import { judge, type MoveCode, toBeat } from "./rules/judge.ts";
import { formatMove, type Move, parseMove } from "./rules/notation.ts";
import type { Entry, Options, View } from "./schemas.ts";

type Public = "minBombs" | "phase" | "bid" | "stake" | "landlord" | "history" | "previous" | "scores" | "spring";

/** The whole table, with every card known. `seat` is the player's. */
export interface Table extends Readonly<Pick<View, "seat" | Public>> {
  readonly turn: number;
  readonly hands: readonly Card[][];
  readonly kitty: Card[];
  /** How many passes in a row were the last moves of this phase. */
  readonly passes: number;
}

const SEATS = [0, 1, 2];
const BIDS = [1, 2, 3];
const TOP_BID = 3;

function crown(table: Table, landlord: number): Table {
  const hands = table.hands.with(landlord, sortCards([...table.hands[landlord], ...table.kitty]));
  return { ...table, phase: "playing", landlord, turn: landlord, hands, passes: 0 };
}

function afterBid(table: Table, seat: number, bid: number): Table {
  const raised = { ...table, bid, stake: bid };
  return bid === TOP_BID ? crown(raised, seat) : raised;
}

/** After two passes the turn is back with whoever bid or played last. */
function afterPass(table: Table): Table {
  if (table.passes < 2) return table;
  if (table.phase === "playing") return { ...table, previous: null };
  if (table.bid > 0) return crown(table, table.turn);
  return table.passes === 3 ? { ...table, phase: "over", scores: [0, 0, 0] } : table;
}

function springOf({ history, landlord }: Table, landlordWon: boolean): View["spring"] {
  const plays = history.filter(({ type }) => type !== null);
  const byLandlord = plays.filter(({ seat }) => seat === landlord).length;
  if (landlordWon) return byLandlord === plays.length ? "spring" : null;
  return byLandlord === 1 ? "anti_spring" : null;
}

function payOut(table: Table, landlordWon: boolean): Table {
  const spring = springOf(table, landlordWon);
  const stake = spring ? 2 * table.stake : table.stake;
  const scores = SEATS.map((seat) => (seat === table.landlord ? 2 : -1) * (landlordWon ? stake : -stake));
  return { ...table, phase: "over", previous: null, spring, stake, scores };
}

function afterPlay(table: Table, { seat, type, cards }: Entry): Table {
  const hand = table.hands[seat].filter((card) => !cards.includes(card));
  const played = {
    ...table,
    hands: table.hands.with(seat, hand),
    previous: { seat, ranks: spell(tally(cards)) },
    stake: explodes(type) ? 2 * table.stake : table.stake,
  };
  return hand.length > 0 ? played : payOut(played, seat === table.landlord);
}

function apply(table: Table, move: Move): Result<Table, MoveCode | "game_over"> {
  const { phase, turn, bid, previous } = table;
  const entry = judge({ seat: turn, phase, turn, hand: table.hands[turn], bid, previous }, move);
  if (!entry.ok) return entry;
  const passes = move.kind === "pass" ? table.passes + 1 : 0;
  const next = { ...table, turn: (turn + 1) % 3, passes, history: [...table.history, entry.value] };
  if (move.kind === "pass") return ok(afterPass(next));
  return ok(move.kind === "bid" ? afterBid(next, turn, move.bid) : afterPlay(next, entry.value));
}

function legalMoves(table: Table): string[] {
  if (table.phase === "bidding") return ["pass", ...BIDS.slice(table.bid).map((bid) => `bid${bid}`)];
  const plays = playsFrom(tally(table.hands[table.turn]), toBeat(table));
  return table.previous ? ["pass", ...plays] : plays;
}

/** What one seat may see. */
export function viewFrom(table: Table, seat: number): View {
  const { minBombs, phase, hands, bid, stake, landlord, history, previous, scores, spring } = table;
  const turn = phase === "over" ? null : table.turn;
  return {
    seat,
    minBombs,
    phase,
    turn,
    hand: hands[seat],
    counts: hands.map((hand) => hand.length),
    bid,
    stake,
    landlord,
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

export const referee: Rules<Options, Table, Move, View, MoveCode> = {
  start({ bombs, seat, landlord }, streams) {
    const table: Table = {
      ...dealCards(bombs, streams),
      seat,
      minBombs: bombs,
      phase: "bidding",
      turn: 0,
      passes: 0,
      bid: 0,
      stake: 0,
      landlord: null,
      history: [],
      previous: null,
      scores: null,
      spring: null,
    };
    return ok(landlord === undefined ? table : crown({ ...table, bid: 1, stake: 1 }, landlord));
  },
  parseMove,
  formatMove,
  apply,
  status,
  view: (table) => viewFrom(table, table.seat),
};
