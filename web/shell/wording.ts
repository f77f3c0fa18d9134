import { format, type Message } from "../../worker/kit/message.ts";
import { refusalIn, Stopped } from "./api.ts";
import { dailyDate, today } from "./calendar.ts";
import type { AnyGame, GameEntry, GameLocale, Names } from "./game.ts";
import { LANGUAGE_NAMES, language } from "./language.ts";
import { t } from "./locales/index.ts";
import type { Query } from "./puzzle-ref.ts";
import { site } from "./site.ts";

export const namesOf = (entry: GameEntry): Names => entry.names[language.value];

/** A message in the player's language. One that this release does not know keeps the API's own text. */
export function formatMessage(message: Message & { readonly text?: string }, locale?: GameLocale): string {
  const text = format(message, locale?.templates, t.templates);
  return text === message.code ? (message.text ?? text) : text;
}

/** Why a request failed, in the player's language. */
export function explain(error: unknown, locale?: GameLocale): string {
  if (error instanceof Stopped) return error.message;
  const refusal = refusalIn(error);
  return refusal ? formatMessage(refusal, locale) : t.unreachable(site.name);
}

export const formatDate = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(LANGUAGE_NAMES[language.value].tag, { ...options, timeZone: "UTC" });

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

/** "4 guesses", or a time. */
export const scoreInWords = (entry: GameEntry, score: number): string => (namesOf(entry).score ?? formatTime)(score);

/** The page's own settings, such as "Opponents: Easy". */
export const settingsInWords = ({ locale }: Pick<AnyGame, "locale">, settings: Query): string[] =>
  Object.entries(settings).map(([name, value]) =>
    t.setting(locale.options[name]?.label ?? name, locale.options[name]?.values?.[value] ?? value),
  );
