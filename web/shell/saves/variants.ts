import { apiOf } from "../api.ts";
import type { Entry } from "../game.ts";
import { parametersOf, puzzleQuery, settingsOf } from "../links.ts";
import { loadGame } from "../session/open.ts";
import { settingsInWords } from "../wording.ts";
import { optionsIn } from "./records.ts";

/** A function, so that the words follow a change of language. */
export type Variant = () => string;

const known = new Map<string, Promise<Variant>>();

async function fetchVariant(entry: Entry, link: string): Promise<Variant> {
  const parameters = parametersOf(link);
  const [game, { options }] = await Promise.all([
    loadGame(entry),
    apiOf(entry.id).position(puzzleQuery(entry, parameters)),
  ]);
  return () =>
    [game.variant(options), ...settingsInWords(game, settingsOf(entry, parameters))].filter(Boolean).join(" · ");
}

/** A saved game's options and bots in words. The API fills in the defaults, once for each set of options. */
export function variantOf(entry: Entry, link: string): Promise<Variant> {
  const key = optionsIn(link);
  const variant = known.get(key) ?? fetchVariant(entry, link);
  known.set(key, variant);
  return variant.catch(() => {
    known.delete(key);
    return () => "";
  });
}
