import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { apiOf } from "../api.ts";
import type { GameEntry } from "../game.ts";
import { isBoardOf, parametersOf, puzzleQuery, settingsOf, withoutSeed } from "../puzzle-ref.ts";
import { loadGame } from "../session/open.ts";
import { settingsInWords } from "../wording.ts";

/** A function, so that the words follow a change of language. */
type Variant = () => string;

/** The API fills in the defaults, and is asked once for each set of options. */
const known = new Map<string, Promise<Variant>>();

async function fetchVariant(entry: GameEntry, link: string): Promise<Variant> {
  const parameters = parametersOf(link);
  const [game, { options }] = await Promise.all([
    loadGame(entry),
    apiOf({ id: entry.id }).position(puzzleQuery(entry, parameters)),
  ]);
  return () =>
    [game.variant(options), ...settingsInWords(game, settingsOf(entry, parameters))].filter(Boolean).join(" · ");
}

/** A saved game's options and bots in words. It is empty until they have been fetched. */
export function useVariant(entry: GameEntry, link: string): string {
  const variant = useSignal<Variant | null>(null);
  useEffect(() => {
    // A link of one of the game's further screens has options of its own.
    if (!isBoardOf(entry, link)) return;
    const key = withoutSeed(link);
    const fetching = known.get(key) ?? fetchVariant(entry, link);
    known.set(key, fetching);
    fetching.then(
      (found) => {
        variant.value = found;
      },
      () => known.delete(key),
    );
  }, [entry, link, variant]);
  return variant.value?.() ?? "";
}
