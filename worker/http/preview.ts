import type { PublishedGame } from "../kit/publish.ts";
import { canonicalSeed } from "../kit/seed.ts";
import { escapeMarkup } from "../kit/picture/svg.ts";

const PLACE = /<!--preview-->.*<!--\/preview-->/s;

/** Puts in the page what chat apps show of a puzzle's link, since they run no JavaScript. */
export function withPreview(html: string, game: PublishedGame, url: URL): string {
  const seed = canonicalSeed(url.searchParams.get("seed") ?? "");
  const title = [game.title.en, seed.ok && seed.value, url.searchParams.get("moves") && "replay"]
    .filter(Boolean)
    .join(" · ");
  const properties = {
    "og:site_name": "Sameseed",
    "og:type": "website",
    "og:title": title,
    "og:description": game.messages.en.summary,
    "og:image": `${url.origin}/previews/${game.id}.png`,
    "og:image:width": "1200",
    "og:image:height": "630",
  };
  const tags = [
    `<title>${escapeMarkup(title)} · Sameseed</title>`,
    `<meta name="description" content="${escapeMarkup(game.messages.en.summary)}">`,
    '<meta name="twitter:card" content="summary_large_image">',
    ...Object.entries(properties).map(([name, value]) => `<meta property="${name}" content="${escapeMarkup(value)}">`),
  ];
  // A function, because a replacement string would give "$&" in a seed a meaning.
  return html.replace(PLACE, () => tags.join(""));
}
