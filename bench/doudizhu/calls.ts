// How true are the chances that the expert states for a call, a rob and a double? Three experts speak and play.

import { decide } from "../../worker/games/doudizhu/bots/expert.ts";
import { type Table, viewFrom } from "../../worker/games/doudizhu/referee.ts";
import { offerOf } from "../../worker/games/doudizhu/rules/auction.ts";
import type { Row } from "../table.ts";
import { after, type Claim, dealt, expert, moveOf, rowOf, scoresFrom } from "./games.ts";

/** Experts rob in about one deal of 70, so it takes many. */
const DEALS = 24_000;
/** A row's further cases are not played out. */
const MOST_CASES = 1000;

const ROWS = ["call", "rob", "rob back", "double"].flatMap((offer) => [`${offer}, taken`, `${offer}, declined`]);

const afterBidding = (table: Table): Table =>
  table.phase === "bidding" ? afterBidding(after(table, expert(viewFrom(table, table.turn)))) : table;

/**
 * Adds a deal's claims to their rows. The chance for a call or a rob is that of winning as landlord, so the seat takes
 * the offer whatever the expert says, and the case counts if the seat then is landlord.
 */
function addClaims(deal: number, rows: Record<string, Claim[]>): void {
  const [seed, bombs] = [`calls-${deal}`, deal % 2];
  // The expert's play does not depend on what was said, so there is one game for each landlord.
  const games: number[][] = [];
  const isOpen = (row: string): boolean => rows[row].length < MOST_CASES;
  const doubling = isOpen("double, taken") || isOpen("double, declined");
  let table = dealt(seed, { bombs, bidding: "rob", doubling });
  while (table.phase === "bidding" || table.phase === "doubling") {
    const view = viewFrom(table, table.turn);
    const [offer, { move, reason }] = [offerOf(view), decide(view)];
    const name = offer === "rob" && view.history.length === 3 ? "rob back" : offer;
    const row = `${name}, ${move.kind === "pass" ? "declined" : "taken"}`;
    const landlord = isOpen(row) ? afterBidding(after(table, moveOf(offer))).landlord : null;
    if (landlord !== null && (offer === "double" || landlord === view.seat)) {
      games[landlord] ??= scoresFrom(dealt(seed, { bombs, landlord }));
      rows[row].push([Number(reason.args.chance) / 100, Number(games[landlord][view.seat] > 0)]);
    }
    table = after(table, move);
  }
}

export function calls(): Row[] {
  const rows = Object.fromEntries(ROWS.map((row): [string, Claim[]] => [row, []]));
  for (let deal = 0; deal < DEALS; deal++) addClaims(deal, rows);
  return ROWS.map((row) => rowOf(`Dou Dizhu expert's chance for the offer to ${row}`, rows[row]));
}
