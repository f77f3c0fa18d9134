// A game at another table, as far as it has been tapped in. It lives in the address bar, so it survives a reload and
// can be passed on.

import { spell, tally } from "../../../../worker/cards/cards.ts";
import { ranksReader, saysPass } from "../../../../worker/cards/written-ranks.ts";
import { message } from "../../../../worker/games/doudizhu/messages/index.ts";
import { BLANK_TRANSCRIPT, checkDeck, viewAt, withPlay } from "../../../../worker/games/doudizhu/rules/transcript.ts";
import type { View } from "../../../../worker/games/doudizhu/schemas.ts";
import type { Message } from "../../../../worker/kit/message.ts";
import { forbid, ok, type Result } from "../../../../worker/kit/result.ts";
import { withQuery } from "../../../shell/puzzle-ref.ts";

/** All cards are bare ranks in ascending order. */
export interface Study {
  /** The player's cards before the first lead. */
  readonly hand: string;
  /** The player's seat, counted from the landlord. Null while the hand is being tapped in. */
  readonly seat: number | null;
  readonly kitty: string;
  /** Null until the kitty has been tapped in or skipped. */
  readonly plays: readonly string[] | null;
}

export const BLANK_STUDY: Study = { hand: "", seat: null, kitty: "", plays: null };
export const DEALT = 17;
export const KITTY_SIZE = 3;

export const sorted = (ranks: Iterable<string>): string => spell(tally(ranks));

/** The player's view after the study's plays, or why they cannot have been made. */
export function viewOf({ hand, seat, kitty, plays }: Study): Result<View> {
  const own = seat ?? 0;
  const held = tally(hand);
  let transcript = BLANK_TRANSCRIPT;
  for (const play of plays ?? []) {
    const next = withPlay(transcript, play);
    if (!next.ok) return next;
    const taken = tally(transcript.turn === own && play !== "pass" ? play : "");
    for (const [rank, count] of taken.entries()) held[rank] -= count;
    const missing = spell(held.map((count) => Number(count < 0)));
    if (missing) return forbid(message("not_in_hand", { card: missing[0] }));
    transcript = next.value;
  }
  const deck = checkDeck(transcript, own, spell(held), kitty);
  if (!deck.ok) return deck;
  const view = viewAt(transcript, own, spell(held), kitty);
  return ok(transcript.counts.includes(0) ? { ...view, phase: "over", turn: null, previous: null, legal: [] } : view);
}

/** One step back: a play, and before the first play a part of the set-up. */
export function undone(study: Study): Study {
  if (study.plays?.length) return { ...study, plays: study.plays.slice(0, -1) };
  return study.plays && study.seat !== 0 ? { ...study, plays: null } : { ...BLANK_STUDY, hand: study.hand };
}

export function studyLink({ hand, seat, kitty, plays }: Study): string {
  const query = { hand: hand || null, seat, kitty: kitty || null, plays: plays && (plays.join("-") || "none") };
  return withQuery("/doudizhu/advice", Object.fromEntries(Object.entries(query).filter(([, value]) => value !== null)));
}

/** A link's study, as far as it makes sense. `fault` says why the rest was left out. */
export function readStudy(parameters: URLSearchParams): { study: Study; fault?: Message } {
  const [handText, seatText, kittyText, playsText] = ["hand", "seat", "kitty", "plays"].map(
    (name) => parameters.get(name) ?? "",
  );
  const playTexts = playsText === "none" ? [] : playsText.split(/[-,]/).filter(Boolean);
  const reader = ranksReader([handText, kittyText, ...playTexts], { inPlay: true });
  const read = (text: string): Result<string> => (text ? reader(text) : ok(""));

  const hand = read(handText);
  const checked = hand.ok ? viewOf({ ...BLANK_STUDY, hand: hand.value }) : hand;
  if (!hand.ok || !checked.ok) return { study: BLANK_STUDY, fault: checked as Message };
  let study: Study = { ...BLANK_STUDY, hand: hand.value };
  const seat = ["0", "1", "2"].indexOf(seatText);
  const count = hand.value.length;
  const wrongSize = { code: "hand_size", args: { count } };
  if (count > DEALT + KITTY_SIZE) return { study: BLANK_STUDY, fault: wrongSize };
  if (seat < 0) return { study };
  if (count !== BLANK_TRANSCRIPT.counts[seat]) return { study, fault: wrongSize };

  study = { ...study, seat, plays: seat === 0 ? [] : null };
  const steps = [
    (): Result<Study> => withKitty(study, read(kittyText), playsText !== ""),
    ...playTexts.map((text) => (): Result<Study> => {
      const play = saysPass(text) ? ok("pass") : read(text);
      return play.ok ? ok({ ...study, plays: [...(study.plays ?? []), play.value] }) : play;
    }),
  ];
  for (const step of steps) {
    const next = step();
    const view = next.ok ? viewOf(next.value) : next;
    if (!next.ok || !view.ok) return { study, fault: view as Message };
    study = next.value;
  }
  return { study };
}

/** Before the play has begun, the kitty may be tapped in only in part. */
function withKitty(study: Study, kitty: Result<string>, hasBegun: boolean): Result<Study> {
  if (!kitty.ok) return kitty;
  const count = kitty.value.length;
  const plays = hasBegun ? [] : study.plays;
  const fits = plays ? count === 0 || count === KITTY_SIZE : count <= KITTY_SIZE;
  return fits ? ok({ ...study, kitty: kitty.value, plays }) : forbid(message("kitty_size", { count }));
}
