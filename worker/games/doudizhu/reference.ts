import { TYPES } from "../../cards/combinations.ts";
import { about, describeFields } from "../../kit/descriptions.ts";
import { hintSchema, messageSchema, puzzleSchema, referenceOf } from "../../kit/reference.ts";
import * as z from "../../kit/zod.ts";
import { doudizhu } from "./game.ts";
import { BIDDINGS, dealDefinition, hintFields, seat } from "./schemas.ts";
import { adviseFields } from "./tools/advise.ts";

describeFields(hintFields, {
  compare: "A legal move. During the play, the answer then rates it beside the expert's best few.",
});
describeFields(adviseFields, {
  hand: "The cards that the asker holds now, as ranks, such as 3345TTJQQKA2R.",
  plays: "Every play and pass so far, from the landlord's first lead. It is the asker's turn.",
  kitty: "The landlord's three cards, if they are known.",
});

const cards = z.array(z.string());

const moveRecordSchema = z.object({
  seat: about(seat, "Who moved."),
  move: about(z.string(), "In canonical form."),
  type: about(z.nullable(z.enum(TYPES)), "The combination, or null for a call or a pass."),
  cards: about(cards, "The cards played."),
});

const rulesSchema = z.object({
  bidding: about(
    z.nullable(z.enum(BIDDINGS)),
    "How the landlord is found, or null if the option `landlord` says who it is.",
  ),
  doubling: about(z.boolean(), "Whether the seats may double."),
  first: about(seat, "Who speaks first. Without bidding, the landlord."),
});

const viewSchema = z.object({
  seat: about(seat, "Whose view this is."),
  minBombs: about(z.int(), "The option `bombs`: the hands were dealt with at least this many fours of a kind."),
  rules: about(rulesSchema, "The house rules, with the defaults filled in."),
  phase: about(z.enum(["bidding", "doubling", "playing", "over"]), "How far the game has come."),
  turn: about(z.nullable(seat), "Who is to move, or null at the end."),
  hand: about(cards, 'The cards of this seat, such as "TH", sorted by rank and then by suit. The jokers are B and R.'),
  counts: about(z.array(z.int()), "How many cards each seat holds."),
  bid: about(z.int(), "The highest bid, or 0 before any. A call counts as 1."),
  stake: about(
    z.int(),
    "The bid, doubled for each rob, for each bomb or rocket played, and for a spring or an anti-spring.",
  ),
  landlord: about(z.nullable(seat), "Null until the bidding is won."),
  doubled: about(z.array(z.boolean()), "Whether each seat has doubled."),
  kitty: about(z.nullable(cards), "The three cards that the landlord took. Null until there is a landlord."),
  history: about(z.array(moveRecordSchema), "Every move so far."),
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

const ratedMoveSchema = z.object({
  move: about(z.string(), 'Bare ranks, or "pass".'),
  chance: about(z.int(), "That the mover's side wins after this move, in percent."),
});

const ratedHintSchema = z.extend(hintSchema, {
  moves: about(z.optional(z.array(ratedMoveSchema)), "With `compare`: up to five moves, the expert's choice first."),
});

const adviceSchema = z.object({
  seat: about(seat, "Who asks, counted from the landlord, who is 0."),
  chance: about(z.int(), "The first move's chance. For 17 cards and no plays, the hand's as landlord."),
  moves: about(z.array(ratedMoveSchema), "Up to five legal moves, the expert's choice first."),
  reason: messageSchema,
});

export type HouseRules = z.output<typeof rulesSchema>;
export type RatedMove = z.output<typeof ratedMoveSchema>;
export type RatedHint = z.output<typeof ratedHintSchema>;
export type Advice = z.output<typeof adviceSchema>;
export type View = z.output<typeof viewSchema>;
export type MoveRecord = z.output<typeof moveRecordSchema>;
export type OpenDeal = z.output<z.ZodMiniObject<typeof dealFields>>;

export const reference = referenceOf(doudizhu, {
  view: viewSchema,
  hint: ratedHintSchema,
  deal: {
    summary: "Get a Dou Dizhu deal with all cards open",
    description: "The cards of the game with the same seed and `bombs`. Without a seed, the server draws one.",
    example: { seed: "banana" },
    answer: z.extend(puzzleSchema(dealDefinition), dealFields),
  },
  advise: {
    summary: "Get the expert's best moves for a hand of Dou Dizhu from any table",
    description:
      "It needs no seed, and assumes a fair shuffle. For 17 cards and no plays it rates the hand as landlord.",
    example: { hand: "34456789TTJQQKA2R", plays: ["33"], kitty: "5KB" },
    answer: adviceSchema,
  },
});
