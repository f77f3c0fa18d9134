// How true are the chances that `advise` states? Three experts play fair deals, and ask it at their turns.

import { doudizhu } from "../../package/index.ts";
import { spell, tally } from "../../worker/cards/cards.ts";
import { type Table, viewFrom } from "../../worker/games/doudizhu/referee.ts";
import type { Row } from "../table.ts";
import { after, type Claim, dealt, expert, moveOf, mustPass, rowOf, scoresFrom } from "./games.ts";

const DEALS = 3000;
/** The turn that is asked about is one of the first so many that offer a choice. Most games have fewer. */
const TURNS = 24;

const ranksOf = (cards: readonly string[]): string => spell(tally(cards));

/** The table at each turn that offers a choice, and who won. */
function expertsGame(seed: string): { turns: Table[]; scores: number[] } {
  const turns: Table[] = [];
  let table = dealt(seed, { bombs: 0, landlord: 0 });
  while (!table.scores) {
    const view = viewFrom(table, table.turn);
    if (view.legal.length > 1) turns.push(table);
    table = after(table, mustPass(view) ? { kind: "pass" } : expert(view));
  }
  return { turns, scores: table.scores };
}

/** One turn of a deal is asked about, so that the claims are independent. Another move is then played out too. */
function claimsIn(deal: number): { hand: Claim; turn?: Claim; gap?: Claim } {
  const seed = `advice-${deal}`;
  const { turns, scores } = expertsGame(seed);
  const seventeen = ranksOf(doudizhu.deal({ seed, bombs: 0 }).hands[0]);
  const hand: Claim = [doudizhu.advise({ hand: seventeen, plays: [] }).chance / 100, Number(scores[0] > 0)];
  const table = turns.at(deal % TURNS);
  if (!table) return { hand };
  const plays = table.history.map(({ cards }) => ranksOf(cards) || "pass");
  const { moves } = doudizhu.advise({ hand: ranksOf(table.hands[table.turn]), plays, kitty: ranksOf(table.kitty) });
  const winsAfter = (move: string): number => Number(scoresFrom(after(table, moveOf(move)))[table.turn] > 0);
  const [best, other] = [moves[0], moves[moves.length - 1]];
  const won = winsAfter(best.move);
  const gap: Claim | undefined =
    other === best ? undefined : [(best.chance - other.chance) / 100, won - winsAfter(other.move)];
  return { hand, turn: [best.chance / 100, won], gap };
}

function rowsFor(what: string, claims: readonly Claim[], bounds: readonly number[]): Row[] {
  return bounds.slice(1).map((below, index) =>
    rowOf(
      `Dou Dizhu advice, ${what} stated as ${bounds[index]} to ${below - 1}`,
      claims.filter(([stated]) => stated >= bounds[index] / 100 && stated < below / 100),
    ),
  );
}

export function chances(): Row[] {
  const deals = Array.from({ length: DEALS }, (_, deal) => claimsIn(deal));
  const [hands, turns, gaps] = (["hand", "turn", "gap"] as const).map((kind) =>
    deals.map((claims) => claims[kind]).filter((claim) => claim !== undefined),
  );
  return [
    ...rowsFor("a hand's chance as landlord", hands, [0, 30, 50, 70, 101]),
    ...rowsFor("the best move's chance", turns, [0, 10, 30, 50, 70, 90, 101]),
    ...rowsFor("the last move's loss", gaps, [0, 5, 15, 101]),
  ];
}
