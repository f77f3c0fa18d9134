// The one module that reads and writes links. A link, such as "/bulls?seed=fig&edition=1", is relative to the site, and
// is what the API gives and the history stores. An address is a link under the site's own path.

import type { GameEntry } from "./game.ts";
import { site } from "./site.ts";

export type Query = Record<string, string>;

/** A link as a value. */
interface PuzzleRef {
  /** A game's id, or a screen of the shell such as "archive". It is "" for the home page. */
  readonly game: string;
  /** What follows in the path, such as "run". It is "" for the game's own board. */
  readonly screen: string;
  readonly query: Query;
}

export const parametersOf = (link: string): URLSearchParams => new URLSearchParams(link.match(/\?[^#]*/)?.[0]);

export function readLink(link: string): PuzzleRef {
  const [, game = "", screen = ""] = link.match(/^\/([^/?#]*)\/?([^?#]*?)\/?(?:[?#]|$)/) ?? [];
  return { game, screen, query: Object.fromEntries(parametersOf(link)) };
}

/** Adds parameters to a path or a link. Chats end a link at an asterisk, which `URLSearchParams` leaves alone. */
export function withQuery(link: string, query: Readonly<Record<string, unknown>>): string {
  const added = String(new URLSearchParams(query as Query)).replaceAll("*", "%2A");
  return added ? `${link}${link.includes("?") ? "&" : "?"}${added}` : link;
}

const writeLink = ({ game, screen, query }: PuzzleRef): string =>
  withQuery(screen ? `/${game}/${screen}` : `/${game}`, query);

/** The same parameters on another of the game's screens. */
export const atScreen = (link: string, screen: string): string => writeLink({ ...readLink(link), screen });

/** A game's editions have the same kinds of puzzle, so links are compared in this form. */
export const inFirstEdition = (link: string): string => link.replace(/(?<=[?&]edition=)\d+/, "1");

/** The link to a new game of the same kind. Results are compared only if their links are equal without the seed. */
export const withoutSeed = (link: string): string => inFirstEdition(link).replace(/(?<=\?)seed=[^&]*&?/, "");

/** The link up to its seed, which is equal for all of a seed's puzzles in one game. */
export const seedLinkOf = (link: string): string => link.split("&")[0];

/** Does the link lead to this game's own board, and not to a run or another screen? */
export const isBoardOf = ({ id }: Pick<GameEntry, "id">, link: string): boolean => link.startsWith(`/${id}?`);

/** Whether a seed names the puzzle. A custom puzzle has none. */
export const isSeeded = (link: string): boolean => link.includes("?seed=");

/** The game that a link belongs to. */
export const entryAt = (entries: readonly GameEntry[], link: string): GameEntry | undefined =>
  entries.find(({ id }) => id === readLink(link).game);

/** Text that is the same under every link to the same cards, secret or grid. `facts` come from `WebGame.identify`. */
export const identityOf = (game: string, facts: unknown): string => JSON.stringify([game, facts]);

/** A link as an `href` or a `src`. An exported screen is a folder, and without its slash a host may drop the query. */
export const hrefOf = (link: string): string =>
  site.path + (site.engines ? link.replace(/^[\w/]*\w(?=[?#]|$)/, "$&/") : link);

export const absolute = (link: string): string => location.origin + hrefOf(link);

/** The link that an address of this site stands for. */
export const linkAt = ({ pathname, search, hash }: Pick<URL, "pathname" | "search" | "hash">): string =>
  (pathname.slice(site.path.length) || "/") + search + hash;

/** The named parameters that a link has. */
export function pick(parameters: URLSearchParams, names: readonly string[]): Query {
  return Object.fromEntries([...parameters].filter(([name]) => names.includes(name)));
}

/** The parameters of a link that the API takes to name its puzzle. */
export const puzzleQuery = (entry: GameEntry, parameters: URLSearchParams): Query =>
  pick(parameters, ["seed", "edition", ...entry.options]);

/** The page's own parameters, with the default for any that is missing or unknown. */
export function settingsOf(entry: GameEntry, parameters = new URLSearchParams()): Query {
  const settings = Object.entries(entry.settings ?? {}).map(([name, values]) => {
    const given = parameters.get(name)?.toLowerCase() ?? "";
    return [name, values.includes(given) ? given : values[0]];
  });
  return Object.fromEntries(settings);
}

/** What every page takes, beside a game's own parameters. */
const PAGE_PARAMETERS = ["seed", "edition", "lang", "theme", "embed", "attempt"];

export const knownNames = (entry: GameEntry, own: readonly string[]): string[] =>
  PAGE_PARAMETERS.concat(entry.options, Object.keys(entry.settings ?? {}), own);

/** The parameters that this release does not know, and the settings that have a value that it does not know. */
export const unknownIn = (entry: GameEntry, parameters: URLSearchParams, own: readonly string[]): [string, string][] =>
  [...parameters].filter(
    ([name, value]) =>
      !knownNames(entry, own).includes(name) ||
      (value !== "" && entry.settings?.[name]?.includes(value.toLowerCase()) === false),
  );

/** Does the seed look like other parameters, or like text that was escaped twice? It may still be meant as it stands. */
export const hasOddSeed = ({ searchParams }: URL): boolean =>
  /[?&？＆]\w+[=＝]|%[0-9a-f]{2}/i.test(searchParams.get("seed") ?? "");

/** Does a link's fragment look like one of ours, even if it was cut short? Chat apps add their own. */
export const hasFragment = (hash: string): boolean => /^#v(\d|$)/.test(hash);
