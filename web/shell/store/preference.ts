import { effect, type Signal, signal } from "@preact/signals";
import { readItem, writeItem } from "./storage.ts";

/**
 * A switch that this browser remembers.
 *
 * @example
 * const showColours = preference("sudoku/colours", false);
 */
export function preference(name: string, initial: boolean): Signal<boolean> {
  const key = `preference:${name}`;
  const stored = (): boolean => (readItem(key) ?? String(initial)) === "true";
  const value = signal(stored());
  effect(() => {
    if (value.value !== stored()) writeItem(key, String(value.value));
  });
  return value;
}
