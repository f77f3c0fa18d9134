import { TYPES } from "../../cards/combinations.ts";
import { about } from "../../kit/descriptions.ts";
import { hintSchema, puzzleSchema, referenceOf } from "../../kit/reference.ts";
import * as z from "../../kit/zod.ts";
import { doudizhu } from "./game.ts";
import { naming, seat } from "./schemas.ts";

const cards = z.array(z.string());

const entrySchema = z.object({
  seat: about(seat, "Who moved."),
  move: about(z.string(), "In canonical form."),
  type: about(z.nullable(z.enum(TYPES)), "The combination, or null for a bid or a pass."),
  cards: about(cards, "The cards played."),
});

const viewSchema = z.object({
  seat: about(seat, "Whose view this is."),
  minBombs: about(z.int(), "The option `bombs`: the hands were dealt with at least this many fours of a kind."),
  phase: about(z.enum(["bidding", "playing", "over"]), "How far the game has come."),
  turn: about(z.nullable(seat), "Who is to move, or null at the end."),
  hand: about(cards, 'The cards of this seat, such as "TH", sorted by rank and then by suit. The jokers are B and R.'),
  counts: about(z.array(z.int()), "How many cards each seat holds."),
  bid: about(z.int(), "The highest bid, or 0 before any."),
  stake: about(z.int(), "The bid, doubled for each bomb or rocket played, and for a spring or an anti-spring."),
  landlord: about(z.nullable(seat), "Null until the bidding is won."),
  kitty: about(z.nullable(cards), "The three cards that the landlord took. Null until there is a landlord."),
  history: about(z.array(entrySchema), "Every move so far."),
  previous: about(
    z.nullable(z.object({ seat: about(seat, "Who played it."), ranks: about(z.string(), "Its bare ranks.") })),
    "The play to beat, or null if there is none.",
  ),
  legal: about(z.array(z.string()), "On this seat's turn every legal move, with plays as bare ranks. Else empty."),
  scores: about(z.nullable(z.array(z.int())), "What each seat won or lost. Null until the end."),
  hands: about(z.nullable(z.array(cards)), "The cards that each seat has left. Null until the end."),
  spring: about(
    z.nullable(z.enum(["spring", "anti_spring"])),
    "At the end: a spring if the peasants played no card, an anti-spring if the landlord played only once.",
  ),
});

/** What the dealer's view adds to the name of the puzzle. */
const dealFields = {
  hands: about(z.array(cards), "Each seat's 17 cards, sorted by rank and then by suit."),
  kitty: about(cards, "The three cards that the landlord will take."),
  bombs: about(z.array(z.array(z.string())), "The ranks of each seat's fours of a kind."),
  codes: about(
    z.object({
      hands: about(z.array(z.array(z.int())), "In the order of `hands`."),
      kitty: about(z.array(z.int()), "In the order of `kitty`."),
    }),
    "The same cards as numbers: suit × 16 + rank, with diamonds 0, clubs 1, hearts 2, spades 3 and A = 1 … K = 13. " +
      "The black joker is 0x0E, the red 0x0F.",
  ),
};

export type View = z.output<typeof viewSchema>;
export type Entry = z.output<typeof entrySchema>;
export type OpenDeal = z.output<z.ZodMiniObject<typeof dealFields>>;

export const reference = referenceOf(doudizhu, {
  view: viewSchema,
  hint: hintSchema,
  deal: {
    summary: "Get a Dou Dizhu deal with all cards open",
    description: "The cards of the game with the same seed and `bombs`. Without a seed, the server draws one.",
    example: { seed: "banana" },
    answer: z.extend(puzzleSchema(naming), dealFields),
  },
});
