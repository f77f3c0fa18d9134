import { LANGUAGES, type Language, type Translations } from "../kit/language.ts";
import { escapeMarkup } from "../kit/picture/markup.ts";
import type { Visit } from "./preview.ts";

/** The files, beyond those that the document names, that the page needs before it can show something. */
export type Files = Translations<readonly string[]>;

/** What the build writes to `PRELOADS`. */
export interface Preloads {
  /** By the screen's path. */
  readonly screens: Readonly<Record<string, Files>>;
  /** What any puzzle needs as well when its link has moves, or a fragment. */
  readonly replay: Files;
  readonly fragment: Files;
  /** What every screen of an exported site needs as well. */
  readonly engine: Files;
}

export const PRELOADS = "/preloads.json";

/** The language that the page will choose on a first visit. A wrong guess costs a round trip and nothing else. */
export function likelyLanguage({ searchParams }: URL, acceptLanguage = ""): Language {
  const wanted = [searchParams.get("lang") ?? "", ...acceptLanguage.split(",")];
  const codes = wanted.map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0] as Language);
  return codes.find((code) => LANGUAGES.includes(code)) ?? "en";
}

/** A style sheet is only fetched. The page applies it when it is wanted, which keeps the order of the cascade. */
const linkTo = (file: string): string =>
  `<link rel=${file.endsWith(".css") ? '"preload" as="style"' : '"modulepreload"'} crossorigin href="${escapeMarkup(file)}">`;

/**
 * Tags that fetch all of a screen's files side by side. Otherwise each is found only when the one before has come.
 * Without a language, they fetch what all languages need.
 */
export function preloadTags(
  { screens, replay, fragment, engine }: Preloads,
  path: string,
  { site, url }: Visit,
  language?: Language,
): string {
  if (!Object.hasOwn(screens, path)) return "";
  const isReplay = url.searchParams.has("moves") || url.searchParams.has("show");
  const among = (lists: Files): readonly string[] =>
    language ? lists[language] : lists.en.filter((file) => LANGUAGES.every((code) => lists[code].includes(file)));
  const files = new Set([
    ...among(screens[path]),
    ...(isReplay ? among(replay) : []),
    ...(site.engines ? among(engine) : []),
  ]);
  // A server is not sent the fragment, so the page takes these out of their template when there is one.
  const further = among(fragment).filter((file) => !files.has(file));
  return `${[...files].map(linkTo).join("")}<template id="for-fragment">${further.map(linkTo).join("")}</template>`;
}
