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

  rules: [
    "Bid 1, 2 or 3. The highest bidder is the landlord, takes the three kitty cards and leads. The two peasants win together if either is first out of cards.",
    "In turn, beat the last play with a higher one of the same type and length, or pass. After two passes, lead anew. A bomb beats any other type, and the rocket beats all.",
    "Ranks rise from 3 to K, A, 2, Black Joker (moon) and Red Joker (sun). Straights, runs and planes stop at A.",
  ],
  scoring:
    "The stake is the bid, doubled for each bomb or rocket, and again if the peasants never play (spring) or the landlord plays only once (anti-spring). The landlord wins or loses two stakes, a peasant one.",
  keys: "Tap cards, or drag across them. Keys: arrows and Space select, or type ranks (0 for 10, B and R for the jokers). Enter plays, P passes, N picks the next play that fits, 1 to 3 bid, H hints, Esc clears.",

  dealersView: "Dealer’s view",
  copyOpenHands: "Copy this view, with all hands open",
  playDeal: "Play this deal",
  bombsHeld: (ranks: readonly string[]) =>
    ranks.length === 0 ? "No bomb" : `${ranks.length === 1 ? "Bomb rank" : "Bomb ranks"}: ${ranks.join(", ")}`,
  rocket: "Rocket",
  bombsInAll: (bombs: number) => `This deal has ${bombs} ${bombs === 1 ? "bomb" : "bombs"}.`,

  templates,
};
