import type { PublishedGame } from "../kit/publish.ts";
import { lacksSeed } from "../kit/puzzle.ts";
import { type FirstAnswer, firstAnswers } from "./first-answers.ts";
import { likelyLanguage, type Preloads, preloadTags } from "./preloads.ts";
import { withPreview } from "./preview.ts";
import { gameList } from "./routes.ts";

/** A path with a slash at its end is the same screen. */
const partsOf = ({ pathname }: URL): string[] => pathname.replace(/\/$/, "").split("/").slice(1);

export const gameAt = (url: URL): PublishedGame | undefined => gameList.find(({ id }) => id === partsOf(url)[0]);

/** JSON is never run, so the Content-Security-Policy allows it. With no "<" in it, no seed can end the element. */
const dataTag = (answers: readonly FirstAnswer[]): string =>
  `<script type="application/json" id="first-answers">${JSON.stringify(answers).replaceAll("<", "\\u003c")}</script>`;

/** The page's one document, written for an address: with its preview, its screen's files and its first answers. */
export function documentFor(html: string, preloads: Preloads, url: URL, acceptLanguage?: string): string {
  const game = gameAt(url);
  const [first = "", ...rest] = partsOf(url);
  const screen = rest.join("/");
  const answers = game ? firstAnswers(game, screen, url) : [];
  const namesPuzzle = game && screen === "" && !lacksSeed(game, Object.fromEntries(url.searchParams));
  const path = `/${screen === "daily" ? first : [first, ...rest].join("/")}`;
  const tags = preloadTags(preloads, path, url, likelyLanguage(url, acceptLanguage)) + dataTag(answers);
  const previewed = withPreview(html, url, game, namesPuzzle ? answers[0]?.answer.link : undefined);
  // A function, because a replacement string would give "$&" in a seed a meaning.
  return previewed.replace("</head>", () => `${tags}</head>`);
}
