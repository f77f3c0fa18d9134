// A game that was dealt elsewhere. All that is known of it is one hand, the plays so far and perhaps the kitty, as
// bare ranks. Seats count from the landlord, who is 0.

import { type Card, DECK, RANKS, sortCards, spell, type Tally, tally } from "../../../cards/cards.ts";
import { judgeRanks } from "../../../cards/judge.ts";
import { playsFrom } from "../../../cards/plays.ts";
import { message as kitMessage } from "../../../kit/messages/index.ts";
import { forbid, ok, type Result, withCause } from "../../../kit/result.ts";
import { message } from "../messages/index.ts";
import type { MoveRecord, View } from "../schemas.ts";
import { toBeat } from "./judge.ts";

/** What a transcript is refused with, in the order checked. */
export const TRANSCRIPT_CODES = [
  "must_lead",
  "not_a_combination",
  "does_not_beat",
  "game_over",
  "not_one_deck",
  "wrong_count",
] as const;
type Code = (typeof TRANSCRIPT_CODES)[number];

/** The state after the plays. The history's cards are bare ranks. */
export interface Transcript extends Readonly<Pick<View, "history" | "counts" | "previous">> {
  readonly turn: number;
}

export const BLANK_TRANSCRIPT: Transcript = { history: [], counts: [20, 17, 17], previous: null, turn: 0 };

/** `play` is "pass", or ascending ranks. */
export function withPlay(
  { history, counts, previous, turn: seat }: Transcript,
  play: string,
): Result<Transcript, Code> {
  const turn = (seat + 1) % 3;
  if (counts.includes(0)) return forbid(kitMessage("game_over"));
  if (play === "pass") {
    if (!previous) return forbid(message("must_lead"));
    const entry: MoveRecord = { seat, move: play, type: null, cards: [] };
    return ok({ history: [...history, entry], counts, previous: previous.seat === turn ? null : previous, turn });
  }
  const type = judgeRanks(play, previous?.ranks ?? null);
  if (!type.ok) return type;
  const [count, expected] = [play.length, counts[seat]];
  if (count > expected)
    return forbid(withCause("wrong_count", message("too_few_left", { ranks: play, seat, count, expected })));
  return ok({
    history: [...history, { seat, move: play, type: type.value, cards: [...play] }],
    counts: counts.with(seat, expected - count),
    previous: { seat, ranks: play },
    turn,
  });
}

const playedBy = ({ history }: Transcript, seat: number): Card[] =>
  history.flatMap((entry) => (entry.seat === seat ? entry.cards : []));

/** Can one deck give this seat's hand, all the plays, and the landlord its kitty? If not, says why. */
export function checkDeck(
  transcript: Transcript,
  seat: number,
  hand: string,
  kitty: string,
): Result<null, "not_one_deck"> {
  const [landlord, ...peasants]: Tally[] = [0, 1, 2].map((other) =>
    tally([...playedBy(transcript, other), ...(other === seat ? hand : "")]),
  );
  // These cards of the kitty have not been seen, so the landlord still holds them.
  const held = tally(kitty).map((count, rank) => Math.max(count - landlord[rank], 0));
  const excess = tally(DECK).findIndex(
    (most, rank) => landlord[rank] + held[rank] + peasants[0][rank] + peasants[1][rank] > most,
  );
  if (excess >= 0) return forbid(withCause("not_one_deck", message("too_many_of", { ranks: RANKS[excess] })));
  if (spell(held).length > (seat === 0 ? 0 : transcript.counts[0]))
    return forbid(withCause("not_one_deck", message("kitty_not_held", { ranks: spell(held) })));
  return ok(null);
}

/**
 * The view of a seat at a table where these cards are dealt and played. They must pass `checkDeck`.
 * The landlord is taken to play the kitty's cards first, which assumes the least about what it holds.
 */
export function viewAt(transcript: Transcript, seat: number, hand: string, kitty: string): View {
  const deck = [...DECK];
  const draw = (rank: string, ...piles: Card[][]): Card => {
    const pile = piles.find((cards) => cards.some(([other]) => other === rank)) as Card[];
    return pile.splice(
      pile.findIndex(([other]) => other === rank),
      1,
    )[0];
  };
  const kittyCards = [...kitty].map((rank) => draw(rank, deck));
  const kittyLeft = [...kittyCards];
  const withSuits = (ranks: Iterable<string>, owner: number): Card[] =>
    sortCards([...ranks].map((rank) => draw(rank, owner === 0 ? kittyLeft : [], deck)));
  const cards = withSuits(hand, seat);
  const plays = playsFrom(tally(hand), toBeat(transcript));
  const history = transcript.history.map((entry) => ({ ...entry, cards: withSuits(entry.cards, entry.seat) }));
  return {
    ...transcript,
    seat,
    minBombs: 0,
    rules: { bidding: null, doubling: false, first: 0 },
    phase: "playing",
    hand: cards,
    bid: 1,
    stake: 1,
    landlord: 0,
    doubled: [false, false, false],
    kitty: kitty ? kittyCards : null,
    history,
    legal: transcript.turn === seat ? [...(transcript.previous ? ["pass"] : []), ...plays] : [],
    scores: null,
    hands: null,
    spring: null,
  };
}
