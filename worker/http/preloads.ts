import { LANGUAGES, type Language, type Translations } from "../kit/language.ts";
import { escapeMarkup } from "../kit/picture/markup.ts";

/** The files, beyond those that the document names, that the page needs before it can show something. */
type Files = Translations<readonly string[]>;

/** What the build writes to `PRELOADS`. */
export interface Preloads {
  /** By the screen's path. */
  readonly screens: Readonly<Record<string, Files>>;
  /** What any puzzle needs as well when its link has moves, or a fragment. */
  readonly replay: Files;
  readonly fragment: Files;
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

/** Tags that fetch all of a screen's files side by side. Otherwise each is found only when the one before has come. */
export function preloadTags(
  { screens, replay, fragment }: Preloads,
  path: string,
  url: URL,
  language: Language,
): string {
  if (!Object.hasOwn(screens, path)) return "";
  const isReplay = url.searchParams.has("moves") || url.searchParams.has("show");
  const files = new Set([...screens[path][language], ...(isReplay ? replay[language] : [])]);
  // A server is not sent the fragment, so the page takes these out of their template when there is one.
  const further = fragment[language].filter((file) => !files.has(file));
  return `${[...files].map(linkTo).join("")}<template id="for-fragment">${further.map(linkTo).join("")}</template>`;
}
