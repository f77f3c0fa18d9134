import { phrasebook } from "../../kit/sentence.ts";
import type { CombinationType } from "./combinations.ts";
import { TYPE_NAMES } from "./sentences.ts";

/** `chance` is the share of the expert's play-outs that the player's side won, in percent. */
type Bidding = { chance: number };
type Play = { ranks: string; type: CombinationType };

const plays = (count: number): string => `${count} more ${count === 1 ? "play" : "plays"}`;

/** Why the expert makes a move. */
export const phrases = {
  strong_hand: ({ bid, chance }: Bidding & { bid: number }) =>
    `Bid ${bid}: as landlord, this hand wins about ${chance}% of the time.`,
  weak_hand: ({ chance }: Bidding) => `Pass: as landlord, this hand wins only about ${chance}% of the time.`,
  cannot_beat: ({ previous }: { previous: string }) => `Pass: nothing in your hand beats ${previous}.`,
  let_partner_lead: ({ previous }: { previous: string }) => `Pass: your partner played ${previous}, so let it stand.`,
  save_bomb: ({ previous }: { previous: string }) => `Pass: only a bomb beats ${previous}, and it is worth more later.`,
  keep_hand: ({ previous }: { previous: string }) => `Pass: beating ${previous} would cost cards that you need later.`,
  goes_out: ({ ranks }: Play) => `Play ${ranks}: these are your last cards, and they win the game.`,
  sure_win: ({ ranks }: Play) => `Play ${ranks}: from here you win however the unseen cards lie.`,
  feed_partner: ({ ranks, count }: Play & { count: number }) =>
    `Lead ${ranks}: your partner is down to ${count}, and may go out on it.`,
  block_opponent: ({ ranks, count }: Play & { count: number }) =>
    `Play ${ranks}: an opponent is down to ${count}, so make it hard to go out.`,
  bomb_for_lead: ({ ranks, type, left }: Play & { left: number }) =>
    `Play the ${TYPE_NAMES[type]} ${ranks} to get the lead. The rest of your hand takes ${plays(left)}.`,
  keep_lead: ({ ranks, type }: Play) => `Lead ${ranks}: nobody can have a higher ${TYPE_NAMES[type]}.`,
  take_lead: ({ ranks, type }: Play) => `Take the lead with ${ranks}: nobody can have a higher ${TYPE_NAMES[type]}.`,
  shed_cards: ({ ranks, type, left }: Play & { left: number }) =>
    `Lead the ${TYPE_NAMES[type]} ${ranks}. The rest of your hand takes ${plays(left)}.`,
  follow_freely: ({ ranks, left }: Play & { left: number }) =>
    `Follow with ${ranks}: it breaks up nothing, and the rest of your hand takes ${plays(left)}.`,
  contest_lead: ({ ranks }: Play) => `Follow with ${ranks}: it splits your cards, but the lead is worth a fight.`,
};

export const say = phrasebook(phrases);
