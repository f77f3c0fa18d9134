import type { Entry } from "./game.ts";

export type Query = Record<string, string>;

/** The named parameters that a link has. */
export function pick(parameters: URLSearchParams, names: readonly string[]): Query {
  return Object.fromEntries([...parameters].filter(([name]) => names.includes(name)));
}

export const parametersOf = (link: string): URLSearchParams => new URLSearchParams(link.split("?")[1]);

/** The game that a link belongs to. */
export const entryAt = (entries: readonly Entry[], link: string): Entry | undefined =>
  entries.find(({ id }) => id === link.split(/[/?]/)[1]);

/** What names the puzzle in a link. */
export const puzzleQuery = (entry: Entry, parameters: URLSearchParams): Query =>
  pick(parameters, ["seed", "edition", ...entry.options]);

/** The page's own parameters, with the default for any that is missing or unknown. */
export function settingsOf(entry: Entry, parameters = new URLSearchParams()): Query {
  const settings = Object.entries(entry.settings ?? {}).map(([name, values]) => {
    const given = parameters.get(name)?.toLowerCase() ?? "";
    return [name, values.includes(given) ? given : values[0]];
  });
  return Object.fromEntries(settings);
}

/** What every page takes, beside a game's own parameters. */
const PAGE_PARAMETERS = ["lang", "theme", "embed"];

export const knownNames = (entry: Entry, own: readonly string[]): string[] => [
  "seed",
  "edition",
  ...entry.options,
  ...Object.keys(entry.settings ?? {}),
  ...PAGE_PARAMETERS,
  ...own,
];

/** The parameters that this release does not know, and the settings that have a value that it does not know. */
export const unknownIn = (entry: Entry, parameters: URLSearchParams, own: readonly string[]): [string, string][] =>
  [...parameters].filter(
    ([name, value]) =>
      !knownNames(entry, own).includes(name) ||
      (value !== "" && entry.settings?.[name]?.includes(value.toLowerCase()) === false),
  );

/** Adds parameters to a path or a link. */
export function withQuery(link: string, query: Readonly<Record<string, unknown>>): string {
  const added = String(new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])));
  return added ? `${link}${link.includes("?") ? "&" : "?"}${added}` : link;
}

/** Does a link's fragment look like one of ours, even if it was cut short? Chat apps add their own. */
export const hasFragment = (hash: string): boolean => /^#v(\d|$)/.test(hash);

export const absolute = (link: string): string => location.origin + link;
