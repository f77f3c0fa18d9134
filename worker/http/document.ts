import type { PublishedGame } from "../kit/publish.ts";
import { lacksSeed } from "../kit/puzzle.ts";
import { gamesAt, type Site } from "../kit/site.ts";
import { firstAnswers } from "./first-answers.ts";
import { likelyLanguage, type Preloads, preloadTags } from "./preloads.ts";
import { type Visit, withPreview } from "./preview.ts";
import { gameList } from "./routes.ts";

/** A path with a slash at its end is the same screen. */
const partsOf = ({ pathname }: URL): string[] => pathname.replace(/\/$/, "").split("/").slice(1);

export const gameAt = (site: Site, url: URL): PublishedGame | undefined =>
  gamesAt(site, gameList).find(({ id }) => id === partsOf(url)[0]);

/** JSON is never run, so the Content-Security-Policy allows it. With no "<" in it, no seed or name can end the element. */
export const dataTag = (id: string, data: object): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;

/** The replacement is a function, because in a string "$&" from a seed or a name would have a special meaning. */
export const addToHead = (html: string, tags: string): string => html.replace("</head>", () => `${tags}</head>`);

/** The page's one document, written for an address: with its preview, its screen's files and its first answers. */
export function documentFor(html: string, preloads: Preloads, visit: Visit, acceptLanguage?: string): string {
  const { site, url } = visit;
  const game = gameAt(site, url);
  const [first = "", ...rest] = partsOf(url);
  const screen = rest.join("/");
  const answers = game ? firstAnswers(site, game, screen, url) : [];
  const namesPuzzle = game && screen === "" && !lacksSeed(game, Object.fromEntries(url.searchParams));
  // A daily needs the same files as its game's own page.
  const path = screen === "" || screen === "daily" ? `/${first}` : `/${first}/${screen}`;
  const asSent = answers.map((answer) => ({ ...answer, url: site.path + answer.url }));
  const language = likelyLanguage(url, site.lang ?? acceptLanguage);
  const tags = preloadTags(preloads, path, visit, language) + dataTag("first-answers", asSent);
  const previewed = withPreview(html, visit, game, namesPuzzle ? answers[0]?.answer.link : undefined);
  return addToHead(previewed, tags);
}
