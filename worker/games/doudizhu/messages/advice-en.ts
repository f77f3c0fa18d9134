/** What `advise` says of cards from another table. It stands apart so that a table's page need not load it. */
export const adviceEn = {
  kitty_size: ({ count }: { count: number }) => `The kitty is 3 cards, not ${count}. Leave it out if it is not known.`,
  too_many_of: ({ ranks }: { ranks: string }) =>
    `The hand, the plays and the kitty have ${ranks} more often than one deck does.`,
  kitty_not_held: ({ ranks }: { ranks: string }) =>
    `The landlord took ${ranks} with the kitty, but has not played that and cannot still hold it.`,
  too_few_left: ({ ranks, left }: { ranks: string; left: number }) =>
    `That player cannot play ${ranks} with only ${left} left. Check the earlier plays and passes.`,
  wrong_count: ({ seat, count, expected }: { seat: number; count: number; expected: number }) =>
    `After these plays it is the turn of ${["the landlord", "the peasant after the landlord", "the peasant before the landlord"][seat]}, who holds ${expected}, but the hand has ${count}. List every play and pass, from the landlord's first lead.`,
  as_landlord: ({ chance }: { chance: number }) => `As landlord, this hand wins about ${chance}% of the time.`,
};
