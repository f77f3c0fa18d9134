import { type Language, languageOf } from "../kit/language.ts";
import { escapeMarkup } from "../kit/picture/markup.ts";
import type { PublishedGame } from "../kit/publish.ts";
import { canonicalSeed } from "../kit/seed.ts";
import type { Site } from "../kit/site.ts";
import { preview as en } from "./messages/en.ts";
import { preview as zh } from "./messages/zh.ts";
import { DOCS } from "./page-headers.ts";

const WORDS = { en, zh };
const PLACE = /<!--preview-->.*<!--\/preview-->/s;
const ICON = "/icon-512.png";

function titleOf(url: URL, language: Language, game?: PublishedGame): string {
  if (!game) return url.pathname.startsWith(DOCS) ? "API reference" : "";
  const seed = canonicalSeed(url.searchParams.get("seed") ?? "");
  const { daily, replay } = WORDS[language];
  const isDaily = url.pathname.split("/")[2] === "daily";
  return [game.title[language], isDaily ? daily : seed.ok && seed.value, url.searchParams.get("moves") && replay]
    .filter(Boolean)
    .join(" · ");
}

/** A page of a site. The path of `url` is the link's, without the site's own. */
export interface Visit {
  readonly site: Site;
  readonly origin: string;
  readonly url: URL;
}

/** Puts in a page what chat apps show of it, since they run no JavaScript. `link` is its puzzle's, without moves. */
export function withPreview(html: string, { site, origin, url }: Visit, game?: PublishedGame, link?: string): string {
  const language = languageOf(url.searchParams.get("lang") ?? site.lang);
  const root = origin + site.path;
  const title = titleOf(url, language, game);
  const description = game?.messages[language].summary ?? WORDS[language].summary;
  const inLanguage = language === "en" ? "" : `&lang=${language}`;
  const properties = {
    "og:site_name": site.name,
    "og:type": "website",
    "og:title": title || site.name,
    "og:description": description,
    // An exported document stands for every seed, and some apps would send their readers to this address instead.
    ...(!site.engines && { "og:url": root + (link ? link + inLanguage : url.pathname + url.search) }),
    "og:image": root + (link ? `/v1${link.replace("?", "/board.png?")}${inLanguage}` : (site.icon ?? ICON)),
  };
  const tags = [
    `<title>${escapeMarkup(title ? `${title} · ${site.name}` : site.name)}</title>`,
    `<meta name="description" content="${escapeMarkup(description)}">`,
    `<meta name="twitter:card" content="${link ? "summary_large_image" : "summary"}">`,
    ...Object.entries(properties).map(([name, value]) => `<meta property="${name}" content="${escapeMarkup(value)}">`),
  ];
  // The replacement is a function, because in a string "$&" from a seed would have a special meaning.
  return html.replace(PLACE, () => tags.join(""));
}
