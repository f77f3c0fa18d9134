import { signal } from "@preact/signals";
import { LANGUAGES, type Language, type Translations } from "../../worker/kit/language.ts";
import { askedFor, overrule } from "./embedded.ts";
import { site } from "./site.ts";
import { readItem, writeItem } from "./store/storage.ts";

/** Each language, with its tag and its name for itself. */
export const LANGUAGE_NAMES: Translations<{ tag: string; name: string }> = {
  en: { tag: "en", name: "English" },
  zh: { tag: "zh-Hans", name: "中文" },
};

const isLanguage = (code?: string | null): code is Language => LANGUAGES.includes(code as Language);

const preferred = [
  askedFor("lang"),
  readItem("language"),
  site.lang,
  ...navigator.languages.map((tag) => tag.split("-")[0]),
].find(isLanguage);

export const language = signal<Language>(preferred ?? "en");

const loaders: ((code: Language) => Promise<void>)[] = [];

/**
 * The text of one scope (the shell, the cards or a game) in the reader's language. Only that language's table is
 * fetched, by `load`, so read it while drawing and not at the top of a module. A component that reads it is drawn
 * again when the language changes.
 *
 * @example
 * export const t = defineLocale({ en: () => import("./en.ts"), zh: () => import("./zh.ts") });
 */
export function defineLocale<Table extends object>(
  imports: { en(): Promise<{ en: Table }> } & { [Code in Language]: () => Promise<Record<Code, NoInfer<Table>>> },
): Table {
  const tables: Partial<Record<Language, Table>> = {};
  loaders.push(async (code) => {
    tables[code] ??= ((await imports[code]()) as Record<Language, Table>)[code];
  });
  return new Proxy({} as Table, { get: (_, key) => tables[language.value]?.[key as keyof Table] });
}

/** Fetches every locale defined so far. */
export async function loadLocales(code = language.peek()): Promise<void> {
  const count = loaders.length;
  await Promise.all(loaders.map((loader) => loader(code)));
  // A module that arrived meanwhile may have defined another.
  if (loaders.length > count) await loadLocales(code);
}

/** If the new tables cannot be fetched, this rejects and the page keeps its language until a reload. */
export async function switchLanguage(code: Language): Promise<void> {
  writeItem("language", code);
  overrule("lang");
  await loadLocales(code);
  language.value = code;
}
