import { ranksReader, saysPass } from "../../../cards/written-ranks.ts";
import { localize } from "../../../kit/message.ts";
import { message as kitMessage } from "../../../kit/messages/index.ts";
import { defineOperation } from "../../../kit/operation.ts";
import { badBody, badMove, forbid, ok, type Result } from "../../../kit/result.ts";
import * as z from "../../../kit/zod.ts";
import { chanceAsLandlord, rateMoves } from "../bots/chances.ts";
import { decide } from "../bots/expert.ts";
import { en } from "../messages/en.ts";
import { message } from "../messages/index.ts";
import { zh } from "../messages/zh.ts";
import {
  BLANK_TRANSCRIPT,
  checkDeck,
  TRANSCRIPT_CODES,
  type Transcript,
  viewAt,
  withPlay,
} from "../rules/transcript.ts";
import type { Advice } from "../schemas.ts";

const playsSchema: z.ZodMiniType<string[], readonly string[]> = z.array(z.string());
export const adviseFields = { hand: z.string(), plays: playsSchema, kitty: z.optional(z.string()) };

const KITTY_SIZE = 3;
const DEALT = 17;
/** Every game is over within this many turns: 52 plays, each with two passes. Later texts cannot affect the answer. */
const MOST_TURNS = 3 * 52;

/** A request's cards as bare ranks. The kitty is "" if it is not known. */
interface Question {
  readonly hand: string;
  readonly kitty: string;
  readonly transcript: Transcript;
}

function readQuestion(handText: string, plays: readonly string[], kittyText: string): Result<Question, Code> {
  const read = ranksReader([handText, kittyText, ...plays.slice(0, MOST_TURNS)], { inPlay: true });
  const hand = read(handText);
  if (!hand.ok) return badBody(hand);
  const kitty = kittyText.trim() ? read(kittyText) : ok("");
  if (!kitty.ok) return badBody(kitty);
  if (kitty.value && kitty.value.length !== KITTY_SIZE)
    return badBody(message("kitty_size", { count: kitty.value.length }));
  let transcript = BLANK_TRANSCRIPT;
  for (const [moveIndex, text] of plays.entries()) {
    const play = saysPass(text) ? ok("pass") : read(text);
    const next = play.ok ? withPlay(transcript, play.value) : badMove(play);
    if (!next.ok) return { ...next, moveIndex };
    transcript = next.value;
  }
  if (transcript.counts.includes(0)) return forbid(kitMessage("game_over"));
  return ok({ hand: hand.value, kitty: kitty.value, transcript });
}

type Code = "bad_body" | "bad_move" | (typeof TRANSCRIPT_CODES)[number];

export const advise = defineOperation({
  parameters: {},
  body: adviseFields,
  codes: { malformed: ["bad_body"], forbidden: ["bad_move", ...TRANSCRIPT_CODES] },
  run({ lang, ...body }) {
    const question = readQuestion(body.hand, body.plays, body.kitty ?? "");
    if (!question.ok) return question;
    const { hand, kitty, transcript } = question.value;
    const { turn: seat, counts, history } = transcript;
    const { templates } = { en, zh }[lang];
    const isBidder = history.length === 0 && hand.length === DEALT;
    const deck = checkDeck(transcript, seat, isBidder ? hand + kitty : hand, kitty);
    if (!deck.ok) return deck;
    if (isBidder) {
      const chance = chanceAsLandlord(hand, kitty);
      return ok<Advice>({ seat, chance, moves: [], reason: localize(message("as_landlord", { chance }), templates) });
    }
    if (hand.length !== counts[seat])
      return forbid(message("wrong_count", { seat, count: hand.length, expected: counts[seat] }));
    const view = viewAt(transcript, seat, hand, kitty);
    const decision = decide(view);
    const moves = rateMoves(view, decision);
    return ok<Advice>({ seat, chance: moves[0].chance, moves, reason: localize(decision.reason, templates) });
  },
});
