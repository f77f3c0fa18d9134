import { TYPES } from "../../cards/combinations.ts";
import * as z from "../../kit/zod.ts";

const seat = z.int().min(0).max(2);
const cards = z.array(z.string());

export const dealOptions = {
  bombs: z
    .int()
    .min(0)
    .max(12)
    .default(1)
    .describe("The three hands, as dealt, hold at least this many fours of a kind. 0 is a fair shuffle."),
};

export const options = {
  ...dealOptions,
  seat: seat.default(0).describe("Whose view this is. It does not alter the deal."),
  landlord: seat.optional().describe("Skips the bidding: this seat is the landlord, with a bid of 1."),
};

const entrySchema = z.object({
  seat: seat.describe("Who moved."),
  move: z.string().describe("In canonical form."),
  type: z.enum(TYPES).nullable().describe("The combination, or null for a bid or a pass."),
  cards: cards.describe("The cards played."),
});

export const viewSchema = z.object({
  seat: seat.describe("Whose view this is."),
  minBombs: z.int().describe("The option `bombs`: the hands were dealt with at least this many fours of a kind."),
  phase: z.enum(["bidding", "playing", "over"]).describe("How far the game has come."),
  turn: seat.nullable().describe("Who is to move, or null at the end."),
  hand: cards.describe(
    'The cards of this seat, such as "TH", sorted by rank and then by suit. The jokers are B and R.',
  ),
  counts: z.array(z.int()).describe("How many cards each seat holds."),
  bid: z.int().describe("The highest bid, or 0 before any."),
  stake: z.int().describe("The bid, doubled for each bomb or rocket played, and for a spring or an anti-spring."),
  landlord: seat.nullable().describe("Null until the bidding is won."),
  kitty: cards.nullable().describe("The three cards that the landlord took. Null until there is a landlord."),
  history: z.array(entrySchema).describe("Every move so far."),
  previous: z
    .object({ seat: seat.describe("Who played it."), ranks: z.string().describe("Its bare ranks.") })
    .nullable()
    .describe("The play to beat, or null if there is none."),
  legal: z.array(z.string()).describe("On this seat's turn every legal move, with plays as bare ranks. Else empty."),
  scores: z.array(z.int()).nullable().describe("What each seat won or lost. Null until the end."),
  hands: z.array(cards).nullable().describe("The cards that each seat has left. Null until the end."),
  spring: z
    .enum(["spring", "anti_spring"])
    .nullable()
    .describe("At the end: a spring if the peasants played no card, an anti-spring if the landlord played only once."),
});

/** What the dealer's view adds to the name of the puzzle. */
export const dealFields = {
  hands: z.array(cards).describe("Each seat's 17 cards, sorted by rank and then by suit."),
  kitty: cards.describe("The three cards that the landlord will take."),
  bombs: z.array(z.array(z.string())).describe("The ranks of each seat's fours of a kind."),
  codes: z
    .object({
      hands: z.array(z.array(z.int())).describe("In the order of `hands`."),
      kitty: z.array(z.int()).describe("In the order of `kitty`."),
    })
    .describe(
      "The same cards as numbers: suit × 16 + rank, with diamonds 0, clubs 1, hearts 2, spades 3 and A = 1 … K = 13. " +
        "The black joker is 0x0E, the red 0x0F.",
    ),
};

export type Options = z.output<z.ZodObject<typeof options>>;
export type View = z.output<typeof viewSchema>;
export type Entry = z.output<typeof entrySchema>;
export type OpenDeal = z.output<z.ZodObject<typeof dealFields>>;
