/** The request gives a seat `count` cards, in its hand or in one play, when the plays before leave it `expected`. */
type Miscount = { seat: number; count: number; expected: number };

/** The messages of `advise`. They have their own file, so that the game's page need not load them. */
export const adviceEn = {
  kitty_size: ({ count }: { count: number }) => `The kitty is 3 cards, not ${count}. Leave it out if it is not known.`,
  too_many_of: ({ ranks }: { ranks: string }) =>
    `The hand, the plays and the kitty have ${ranks} more often than one deck does.`,
  kitty_not_held: ({ ranks }: { ranks: string }) =>
    `The landlord took ${ranks} with the kitty, but has not played that and cannot still hold it.`,
  too_few_left: ({ ranks, expected }: Miscount & { ranks: string }) =>
    `That player cannot play ${ranks} with only ${expected} left. Check the earlier plays and passes.`,
  wrong_count: ({ seat, count, expected }: Miscount) =>
    `After these plays it is the turn of ${["the landlord", "the peasant after the landlord", "the peasant before the landlord"][seat]}, who holds ${expected}, but the hand has ${count}. List every play and pass, from the landlord's first lead.`,
  as_landlord: ({ chance }: { chance: number }) => `As landlord, this hand wins about ${chance}% of the time.`,
};
