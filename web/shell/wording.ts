import type { Phrases, Sentence } from "../../worker/kit/sentence.ts";
import { refusalIn } from "./api.ts";
import { dailyDate, today } from "./calendar.ts";
import type { Entry, GameLocale, Names } from "./game.ts";
import { LANGUAGES, language } from "./language.ts";
import { t } from "./locales/index.ts";

export const namesOf = (entry: Entry): Names => entry.names[language.value];

/** A game's locale, if it could be loaded. */
export type Wording = Pick<GameLocale, "sentences"> | undefined;

/** An API message in the player's language. */
export function say({ code, text, args }: Sentence, wording?: Wording): string {
  const tables: Partial<Phrases> = { ...t.sentences, ...wording?.sentences };
  return (tables[String(args.cause)] ?? tables[code])?.(args as never) ?? text;
}

/** Why a request failed, in the player's language. */
export function explain(error: unknown, wording?: Wording): string {
  const refusal = refusalIn(error);
  return refusal ? say(refusal, wording) : t.unreachable;
}

export const formatDate = (date: string, format: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(LANGUAGES[language.value].tag, { ...format, timeZone: "UTC" });

/** 4:07, or 1:04:07. */
export function formatTime(seconds: number): string {
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** What a puzzle is called: its day, its seed, or the player's own. */
export function puzzleName(seed: string | null): string {
  const date = dailyDate(seed);
  if (!date) return seed ?? t.ownPuzzle;
  const year = date.slice(0, 4) === today.value.slice(0, 4) ? undefined : "numeric";
  return t.daily(formatDate(date, { year, month: "short", day: "numeric" }));
}
