import { en as messages } from "../../../../worker/games/doudizhu/messages/en.ts";
import { counted } from "../../../../worker/kit/plural.ts";
import type { OptionLabels } from "../../../shell/game.ts";

type Names = Readonly<Record<string, string>>;

const seats = { 0: "Seat 1", 1: "Seat 2", 2: "Seat 3" };

/** The page counts seats from 1, and the API from 0. */
const templates: typeof messages.templates = {
  ...messages.templates,
  not_your_turn: ({ seat, turn }) => messages.templates.not_your_turn({ seat: seat + 1, turn: turn + 1 }),
};

export const en = {
  options: {
    bot: { label: "Opponents", values: { expert: "Expert", easy: "Easy" } as Names },
    bombs: { label: "Bombs dealt, at least", values: { 0: "Fair shuffle" } },
    seat: { label: "Your seat", values: seats },
    landlord: { label: "Landlord", values: { "": "By bidding", ...seats } },
  } satisfies OptionLabels<"doudizhu", "bot">,
  bombsDealt: (bombs: number) => (bombs ? `${bombs}+ bombs` : "Fair shuffle"),
  seat: (seat: number) => `Seat ${seat + 1}`,
  noBidding: "No bidding",

  /** In the order of play, from the player. */
  players: ["You", "East", "West"],
  roles: { bidder: "Bidder", landlord: "Landlord", peasant: "Peasant" },
  partner: "Partner",
  kitty: "Kitty",
  stake: "Stake",
  unseen: "Unseen cards",

  noBid: "Pass",
  bid: (bid: number) => `Bid ${bid}`,

  yourBid: "Bid to be the landlord, alone against two, or pass.",
  landlordChosen: (player: string, kitty: string) => `Landlord: ${player}. The kitty: ${kitty}.`,

  allPassed: "Everyone passed",
  dealingAgain: "Everyone passed. Dealing again…",
  landlordWins: "The landlord wins",
  peasantsWin: "The peasants win",
  bombs: (bombs: number) => counted(bombs, "bomb"),
  springs: { spring: "Spring", anti_spring: "Anti-spring" },
  anotherSeat: "Play this deal from another seat",
  openDeal: "See all hands",
  match: (deals: number) => `Match of ${deals} deals`,
  resumeMatch: "Go on with your match",
  autoPass: "Pass for me when I cannot play",
  quickBots: "Quick bots",

  scoreSheet: "Score sheet",
  played: "Played",
  shadedArePlayed: "Shaded cards were played.",
  review: "Review",
  newDeal: "Deal again",
  playAsLandlord: "Play it as landlord",
  playSeat: (seat: number) => `Play seat ${seat + 1}`,

  templates,
};
