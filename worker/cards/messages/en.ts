import type { CombinationType } from "../combinations.ts";

/** What players call each type of combination. */
const types: Record<CombinationType, string> = {
  solo: "single card",
  pair: "pair",
  trio: "trio",
  trio_solo: "trio with a single",
  trio_pair: "trio with a pair",
  solo_chain: "straight",
  pair_chain: "run of pairs",
  trio_chain: "plane",
  trio_solo_chain: "plane with singles",
  trio_pair_chain: "plane with pairs",
  four_two_solo: "four with two singles",
  four_two_pair: "four with two pairs",
  bomb: "bomb",
  rocket: "rocket",
};

/** `type` and `length` are those of the previous play. */
type Unbeaten = { ranks: string; previous: string; type: CombinationType; length: number };

function whatBeats({ type, length }: Unbeaten): string {
  if (type === "rocket") return "Nothing beats the rocket.";
  if (type === "bomb") return "That takes a higher bomb, or the rocket.";
  return `That takes a higher ${types[type]}${type.endsWith("chain") ? `, ${length} cards long` : ""}, or a bomb.`;
}

const jokers = "B and R are the jokers.";
const note = (cards: string): string => (/[BR]/.test(cards) ? ` ${jokers}` : "");

/** Why cards cannot be read, and why a play is refused. */
const templates = {
  unreadable_cards: ({ cards }: { cards: string }) =>
    `"${cards}" cannot be read as cards. Write ranks from 3456789TJQKA2, with B and R for the black and red jokers.`,
  ambiguous_joker: () => "Y is ambiguous: it could be either joker. Write B for the black one, or R for the red one.",
  must_lead: () => "There is nothing to beat, so you cannot pass. Lead any combination.",
  not_in_hand: ({ card }: { card: string }) => `The hand has no ${card} left for this play.${note(card)}`,
  not_a_combination: ({ ranks }: { ranks: string }) => `${ranks} is not a combination.${note(ranks)}`,
  does_not_beat: (args: Unbeaten) =>
    `${args.ranks} does not beat ${args.previous}. ${whatBeats(args)}${note(args.ranks + args.previous)}`,
};

export const en = { types, jokers, templates };
