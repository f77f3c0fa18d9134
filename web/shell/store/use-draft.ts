import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { readJson, writeItem } from "./storage.ts";

/**
 * A board's input that is no move yet. It outlives a reload of the game that was played last. A replay has none.
 *
 * @example
 * const typed = useDraft("bulls", session, "");
 */
export function useDraft<Value>(name: string, game: { link: string; isReplay: boolean }, blank: Value): Signal<Value> {
  const [key, { link, isReplay }] = [`draft:${name}`, game];
  const draft = useMemo(() => {
    const saved = readJson(key) as { link: string; value: Value } | null;
    return signal(saved?.link === link && !isReplay ? saved.value : blank);
  }, [key, link, isReplay]);
  useLayoutEffect(() => {
    // A mere look at another game must not overwrite this one's draft.
    let stored = draft.peek();
    return draft.subscribe((value) => {
      if (value !== stored && !isReplay) writeItem(key, JSON.stringify({ link, value }));
      stored = value;
    });
  }, [draft]);
  return draft;
}
