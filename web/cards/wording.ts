import { laidOut } from "../../worker/cards/art.ts";
import { type Card, tally } from "../../worker/cards/cards.ts";
import { beats, classify } from "../../worker/cards/combinations.ts";
import type { Args, Templates } from "../../worker/kit/message.ts";
import { t } from "./locales/index.ts";

/** In the order given, and without suits, which never matter. */
export const cardsInWords = (cards: readonly Card[]): string => cards.map(([rank]) => t.ranks[rank] ?? rank).join(" ");

/** Ranks as they lie on the table: "3TTT" reads "10 10 10 3". */
export const playInWords = (ranks: string): string => cardsInWords(laidOut([...ranks]));

/** The `args` that hold ranks. */
const PLAYS = ["ranks", "previous", "answer", "reply", "broken"];

/** Message templates with their plays in words. */
export function withCardsInWords(templates: Templates): Templates {
  const spoken = (args: Args): Args => Object.fromEntries(PLAYS.map((name) => [name, playInWords(String(args[name]))]));
  const reworded = Object.entries(templates).map(([code, template]) => [
    code,
    (args: Args) => template({ ...args, ...spoken(args) } as never),
  ]);
  return Object.fromEntries(reworded);
}

/** The play button's label: the combination that the cards make, or why they do not beat the `previous` ranks. */
export function playLabel(cards: readonly Card[], previous?: string): string {
  if (cards.length === 0) return t.selectCards;
  const play = classify(tally(cards));
  if (!play) return t.notACombination;
  const toBeat = previous && classify(tally(previous));
  if (!toBeat || beats(play, toBeat)) return t.play(t.types[play.type]);
  if (play.type !== toBeat.type) return toBeat.type === "rocket" ? t.tooLow : t.needs(t.types[toBeat.type]);
  return play.run === toBeat.run ? t.tooLow : t.needsLength(previous.length);
}
