/** The default comes first. Add one here, and the compiler names every table that lacks it. */
export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same thing in every language. */
export type Translations<Table> = Readonly<Record<Language, Table>>;

/** The language that a value names, or else English. It never fails, since a wrong `lang` needs a message too. */
export const languageOf = (value: unknown): Language =>
  LANGUAGES.find((language) => language === String(value).toLowerCase()) ?? "en";
