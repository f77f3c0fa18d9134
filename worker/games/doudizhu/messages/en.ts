import type { CombinationType } from "../../../cards/combinations.ts";
import { en as deck } from "../../../cards/messages/en.ts";
import { counted } from "../../../kit/plural.ts";
import type { View } from "../schemas.ts";

/** `chance` is the expert's estimate, in percent, for a table of equals. */
type Bidding = { chance: number };
type Ranks = { ranks: string };
type Play = Ranks & { type: CombinationType };

const cards = (count: number): string => counted(count, "card");
const plays = (count: number): string => counted(count, "more play");

const { types } = deck;

/** Why a move is refused; then why the expert makes one. */
const templates = {
  ...deck.templates,
  unreadable_move: ({ move }: { move: string }) =>
    `"${move}" is not a move. Write bid1, bid2, bid3, pass, or ranks from 3456789TJQKA2BR, such as 33344. ${deck.jokers}`,
  not_your_turn: ({ seat, turn }: { seat: number; turn: number }) => `It is seat ${turn}'s turn, not seat ${seat}'s.`,
  wrong_phase: ({ phase }: { phase: "bidding" | "playing" }): string =>
    phase === "bidding" ? "The bidding is not over yet. Bid or pass." : "The bidding is over. Play cards or pass.",
  bid_too_low: ({ bid }: { bid: number }) => `The bid stands at ${bid}. Bid higher, or pass.`,

  strong_hand: ({ bid, chance }: Bidding & { bid: number }) =>
    `Bid ${bid}: as landlord, this hand wins about ${chance}% of the time.`,
  last_to_speak: ({ chance }: Bidding) =>
    `Bid 1: a third pass would throw the deal in. As landlord, this hand wins about ${chance}% of the time.`,
  weak_hand: ({ chance }: Bidding) => `Pass: as landlord, this hand wins only about ${chance}% of the time.`,
  not_worth_raising: ({ bid, chance }: Bidding & { bid: number }) =>
    `Pass: as landlord, this hand wins about ${chance}% of the time, too seldom to bid more than ${bid}.`,
  cannot_beat: ({ previous }: { previous: string }) => `Pass: nothing in your hand beats ${previous}.`,
  let_partner_lead: ({ previous }: { previous: string }) => `Pass: your partner played ${previous}, so let it stand.`,
  save_bomb: ({ previous }: { previous: string }) => `Pass: only a bomb beats ${previous}, and it is worth more later.`,
  keep_hand: ({ previous }: { previous: string }) => `Pass: beating ${previous} would cost cards that you need later.`,
  goes_out: ({ ranks }: Ranks) => `Play ${ranks}: these are your last cards, and they win the game.`,
  sure_win: ({ ranks }: Ranks) =>
    `Play ${ranks}: no opponent can stop you from going out, however the unseen cards lie.`,
  feed_partner: ({ ranks, count }: Ranks & { count: number }) =>
    `Lead ${ranks}: your partner is down to ${cards(count)}, and may go out on it.`,
  block_opponent: ({ ranks, count }: Ranks & { count: number }) =>
    `Play ${ranks}: an opponent is down to ${cards(count)}, so make it hard to go out.`,
  bomb_for_lead: ({ ranks, type, left }: Play & { left: number }) =>
    `Play the ${types[type]} ${ranks} to get the lead. The rest of your hand takes ${plays(left)}.`,
  keep_lead: ({ ranks, type }: Play) => `Lead ${ranks}: no opponent can have a higher ${types[type]}.`,
  take_lead: ({ ranks, type }: Play) => `Take the lead with ${ranks}: no opponent can have a higher ${types[type]}.`,
  shed_cards: ({ ranks, type, left }: Play & { left: number }) =>
    `Lead the ${types[type]} ${ranks}. The rest of your hand takes ${plays(left)}.`,
  follow_freely: ({ ranks, left }: Ranks & { left: number }) =>
    `Follow with ${ranks}: that is one play fewer, and the rest of your hand takes ${plays(left)}.`,
  guard_landlord: ({ ranks }: Ranks) => `Follow with ${ranks}: the landlord is next, and should not get by cheaply.`,
  contest_lead: ({ ranks }: Ranks) => `Follow with ${ranks}: it saves you no play, but the lead is worth a fight.`,
};

/** The parts of a seat's line are padded, so that the lines form columns. */
const captions = {
  title: (headline: string) => `Dou Dizhu. ${headline}`,
  bidding: (bid: number) => (bid > 0 ? `Bidding stands at ${bid}.` : "Bidding is open."),
  allPassed: "All passed.",
  stake: (bid: number, stake: number) => `Bid ${bid}, stake ${stake}.`,
  over(landlordWon: boolean, spring: View["spring"], stake: string): string {
    const how = spring ? ` with ${spring === "spring" ? "a spring" : "an anti-spring"}` : "";
    return `${landlordWon ? "The landlord wins" : "The peasants win"}${how}. ${stake}`;
  },
  pass: (_isBidding: boolean): string => "Pass",
  bid: (bid: number) => `Bid ${bid}`,
  played: (shown: string, type: CombinationType) => `${shown} (${types[type]})`,
  seat: (seat: number, isPlayer: boolean) => `Seat ${seat} ${isPlayer ? "(you)" : "     "}`,
  landlord: "landlord",
  peasant: "peasant ",
  held: (count: number) => `${String(count).padStart(2)} ${count === 1 ? "card " : "cards"}`,
  kitty: (shown: string) => `Kitty:   ${shown}`,
  toBeat: (ranks: string, seat: number) => `To beat: ${ranks} from seat ${seat}`,
  hand: (shown: string) => `Hand:    ${shown}`,
  jokers: deck.jokers,
};

export const en = {
  summary: "Bid to be the landlord, then race to shed your cards: one against two, with straights, planes and bombs.",
  captions,
  templates,
};

export type Captions = typeof en.captions;
