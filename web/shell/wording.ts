import type { Phrases, Sentence } from "../../worker/kit/sentence.ts";
import { refusalIn } from "./api.ts";
import type { Entry, GameMessages, Names } from "./game.ts";
import { defineMessages, LANGUAGES, language } from "./language.ts";
import { en } from "./locales/en.ts";

export const t = defineMessages(en, { zh: () => import("./locales/zh.ts") });

export const namesOf = (entry: Entry): Names => entry.names[language.value];

/** A message table that words sentences of the API's, if it could be loaded. */
export type Wording = Pick<GameMessages, "sentences"> | undefined;

/** An API message in the player's language. */
export function say({ code, text, args }: Sentence, ...wordings: Wording[]): string {
  const tables: Partial<Phrases> = Object.assign({}, ...[t, ...wordings].map((wording) => wording?.sentences));
  return (tables[String(args.cause)] ?? tables[code])?.(args as never) ?? text;
}

/** Why a request failed, in the player's language. */
export function explain(error: unknown, ...wordings: Wording[]): string {
  const refusal = refusalIn(error);
  return refusal ? say(refusal, ...wordings) : t.unreachable;
}

export const formatDate = (date: string, format: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(LANGUAGES[language.value].tag, { ...format, timeZone: "UTC" });

/** 4:07, or 1:04:07. */
export function formatTime(seconds: number): string {
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}
