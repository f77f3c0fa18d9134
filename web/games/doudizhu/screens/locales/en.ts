export const en = {
  rules: [
    "Bid 1, 2 or 3. The highest bidder is the landlord, takes the three kitty cards and leads. The two peasants win together if either is first out of cards.",
    "In turn, beat the last play with a higher one of the same type and length, or pass. After two passes, lead anew. A bomb beats any other type, and the rocket beats all.",
    "Ranks rise from 3 to K, A, 2, Black Joker (moon) and Red Joker (sun). Straights, runs and planes stop at A.",
  ],
  scoring:
    "The stake is the bid, doubled for each bomb or rocket, and again if the peasants never play (spring) or the landlord plays only once (anti-spring). The landlord wins or loses two stakes, a peasant one.",
  keys: "Tap cards, or drag across them. Keys: arrows and Space select, or type ranks (0 for 10, B and R for the jokers). Enter plays, P passes, N picks the next play that fits, 1 to 3 bid, 1 also calls, robs or doubles, H hints, Esc clears.",
  houseRules:
    "In call and rob, each player speaks once: the first to call may be robbed by those after, and then may rob back. Each rob doubles the stake. Then each player may double, which doubles what they and each opponent pay each other.",
  kinds: {
    points: { name: "Bid points", about: "1, 2 or 3" },
    rob: { name: "Call and rob", about: "with doubling" },
  },
  deal: "The deal",
  dealtWith: (bombs: number) => (bombs ? `${bombs}+ ${bombs === 1 ? "bomb" : "bombs"} dealt in` : "Fair shuffle"),
  advice: "Advice for a hand from elsewhere",

  doubledBy: (player: string) => `${player} doubled`,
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

  dealersView: "Dealer’s view",
  copyOpenHands: "Copy this view, with all hands open",
  playDeal: "Play this deal",
  bombsHeld: (ranks: readonly string[]) =>
    ranks.length === 0 ? "No bomb" : `${ranks.length === 1 ? "Bomb rank" : "Bomb ranks"}: ${ranks.join(", ")}`,
  rocket: "Rocket",
  bombsInAll: (bombs: number) => `This deal has ${bombs} ${bombs === 1 ? "bomb" : "bombs"}.`,
};
