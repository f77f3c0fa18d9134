import type { CombinationType } from "../../../cards/combinations.ts";
import { en as deck } from "../../../cards/messages/en.ts";
import { counted } from "../../../kit/plural.ts";

/** `chance` is the expert's estimate, in percent, for a table of equals. */
type Bidding = { chance: number };
type Ranks = { ranks: string };
type Play = Ranks & { type: CombinationType };

const cards = (count: number): string => counted(count, "card");
const plays = (count: number): string => counted(count, "more play");

const { types } = deck;

/** Why the expert makes a move. The page loads these with the first hint. */
const templates = {
  strong_hand: ({ bid, chance }: Bidding & { bid: number }) =>
    `Bid ${bid}: as landlord, this hand wins about ${chance}% of the time.`,
  last_to_speak: ({ chance }: Bidding) =>
    `Bid 1: a third pass would throw the deal in. As landlord, this hand wins about ${chance}% of the time.`,
  weak_hand: ({ chance }: Bidding) => `Pass: as landlord, this hand wins only about ${chance}% of the time.`,
  not_worth_raising: ({ bid, chance }: Bidding & { bid: number }) =>
    `Pass: as landlord, this hand wins about ${chance}% of the time, too seldom to bid more than ${bid}.`,
  worth_calling: ({ chance }: Bidding) => `Call: as landlord, this hand wins about ${chance}% of the time.`,
  last_to_call: ({ chance }: Bidding) =>
    `Call: a third pass would throw the deal in. As landlord, this hand wins about ${chance}% of the time.`,
  not_worth_calling: ({ chance }: Bidding) =>
    `Pass: as landlord, this hand wins about ${chance}% of the time, and passing earns more.`,
  worth_robbing: ({ chance }: Bidding) =>
    `Rob: as landlord, this hand wins about ${chance}% of the time, which is worth twice the stake.`,
  not_worth_robbing: ({ chance }: Bidding) =>
    `Pass: as landlord, this hand wins about ${chance}% of the time, which is not worth twice the stake.`,
  worth_doubling: ({ chance }: Bidding) => `Double: your side wins about ${chance}% of the time.`,
  not_worth_doubling: ({ chance }: Bidding) =>
    `Pass: your side wins about ${chance}% of the time, and a double would lose more than it gains.`,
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

export const en = { templates };
