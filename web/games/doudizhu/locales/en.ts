import { calls, templates as messages, passes } from "../../../../worker/games/doudizhu/messages/moves-en.ts";
import { counted } from "../../../../worker/kit/plural.ts";
import type { OptionLabels } from "../../../shell/game.ts";

type Names = Readonly<Record<string, string>>;

const seats = { 0: "Seat 1", 1: "Seat 2", 2: "Seat 3" };

/** The page counts seats from 1, and the API from 0. */
const templates: typeof messages = {
  ...messages,
  not_your_turn: ({ seat, turn }) => messages.not_your_turn({ seat: seat + 1, turn: turn + 1 }),
};

export const en = {
  options: {
    bot: { label: "Opponents", values: { expert: "Expert", easy: "Easy" } as Names },
    bombs: { label: "Bombs dealt, at least", values: { 0: "Fair shuffle" } },
    seat: { label: "Your seat", values: seats },
    landlord: { label: "Landlord", values: { "": "By bidding", ...seats } },
    bidding: { label: "Rules", values: { points: "Bid", rob: calls.rob } },
    doubling: { label: "Doubling", values: { "": "No" } },
    first: null,
  } satisfies OptionLabels<"doudizhu", "bot">,
  bombsDealt: (bombs: number) => (bombs ? `${bombs}+ bombs` : "Fair shuffle"),
  seat: (seat: number) => `Seat ${seat + 1}`,
  speaksFirst: (seat: number) => `Seat ${seat + 1} first`,
  noBidding: "No bidding",

  /** In the order of play, from the player. */
  players: ["You", "East", "West"],
  roles: { bidder: "Bidder", landlord: "Landlord", peasant: "Peasant" },
  partner: "Partner",
  kitty: "Kitty",
  stake: "Stake",
  unseen: "Unseen cards",

  calls,
  passes,
  offers: {
    bid: "Bid to be the landlord, alone against two, or pass.",
    call: "Call to be the landlord, alone against two, or pass.",
    rob: "Rob to be the landlord for twice the stake, or pass.",
    double: "Double what you win or lose?",
  },
  landlordChosen: (player: string, kitty: string) => `Landlord: ${player}. The kitty: ${kitty}.`,

  allPassed: "Everyone passed",
  dealingAgain: "Everyone passed. Dealing again…",
  landlordWins: "The landlord wins",
  peasantsWin: "The peasants win",
  robs: (robs: number) => counted(robs, "rob"),
  bombs: (bombs: number) => counted(bombs, "bomb"),
  springs: { spring: "Spring", anti_spring: "Anti-spring" },

  templates,
};
