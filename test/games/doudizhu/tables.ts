import { DECK } from "../../../worker/cards/cards.ts";
import { referee, viewFrom } from "../../../worker/games/doudizhu/referee.ts";
import { parseMove } from "../../../worker/games/doudizhu/rules/notation.ts";
import { Random } from "../../../worker/kit/random.ts";
import { unwrap } from "../../support.ts";

export const HOUSE = { bidding: "rob", doubling: true };

export const viewToMove = (table) => viewFrom(table, table.turn);

export const play = (table, ...moves) =>
  moves.reduce((before, move) => unwrap(referee.apply(before, unwrap(parseMove(move.toLowerCase())))), table);

export const dealt = (seed, options = {}) =>
  unwrap(referee.start({ bombs: 0, seat: 0, ...options }, () => Random.from(seed), 1));

/** A game in which seat 0, the landlord, is to lead, and the seats are down to these ranks. */
export function endgame(...ranks) {
  const deck = [...DECK];
  const take = (rank) =>
    deck.splice(
      deck.findIndex((card) => card[0] === rank),
      1,
    )[0];
  const hands = ranks.map((hand) => [...hand].map(take));
  const history = [{ seat: 0, move: "", type: null, cards: deck }];
  return { ...dealt("endgame", { landlord: 0 }), hands, history, kitty: [] };
}

/** Every table of a game of random legal moves, the last one too. */
export function randomGame(seed, options) {
  const random = Random.from(`moves ${seed}`);
  const tables = [dealt(seed, options)];
  for (let table = tables[0]; table.phase !== "over"; tables.push(table)) {
    table = play(table, random.pick(viewToMove(table).legal));
  }
  return tables;
}
