import { signal } from "@preact/signals";
import { readItem, writeItem } from "./saves/storage.ts";

/** Each language, with its tag and its name for itself. */
export const LANGUAGES = { en: { tag: "en", name: "English" }, zh: { tag: "zh-Hans", name: "中文" } } as const;
export type Language = keyof typeof LANGUAGES;

const isLanguage = (code: string | null): code is Language => code !== null && Object.hasOwn(LANGUAGES, code);

const preferred = [readItem("language"), ...navigator.languages.map((tag) => tag.split("-")[0])].find(isLanguage);

export const language = signal<Language>(preferred ?? "en");

const loaders: ((wanted: Language) => Promise<void>)[] = [];

/**
 * A message table that reads in the current language. English comes with the code, and the others load on demand.
 * A component that reads a message is drawn again when the language changes.
 *
 * @example
 * export const t = defineMessages(en, { zh: () => import("./locales/zh.ts") }); // zh.ts: export const zh: typeof en = …
 */
export function defineMessages<Table extends object>(
  en: Table,
  others: { [Other in Exclude<Language, "en">]: () => Promise<Record<Other, NoInfer<Table>>> },
): Table {
  const tables: Partial<Record<Language, Table>> = {};
  loaders.push(async (wanted) => {
    if (wanted !== "en") tables[wanted] ??= (await others[wanted]())[wanted];
  });
  return new Proxy(en, { get: (_, key) => (tables[language.value] ?? en)[key as keyof Table] });
}

/** Loads every table defined so far. One that cannot be had stays in English. */
export async function loadMessages(wanted = language.peek()): Promise<void> {
  await Promise.allSettled(loaders.map((load) => load(wanted)));
}

/** A module that loads on demand, once its messages are there in the player's language. */
export async function withMessages<Module>(loading: Promise<Module>): Promise<Module> {
  const module = await loading;
  await loadMessages();
  return module;
}

export async function switchLanguage(wanted: Language): Promise<void> {
  writeItem("language", wanted);
  await loadMessages(wanted);
  language.value = wanted;
}
