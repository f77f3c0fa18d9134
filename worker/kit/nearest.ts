/** Levenshtein's distance: how many characters must be added, dropped or changed. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, i) => i);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(from[i] !== to[j])));
    }
    row = next;
  }
  return row[to.length];
}

/** The name that was most likely meant, or null if there are no names. */
export function nearest(typed: string, names: readonly string[]): string | null {
  const distances = names.map((name) => distance(typed.slice(0, 32).toLowerCase(), name));
  return names[distances.indexOf(Math.min(...distances))] ?? null;
}

/** Could `typed` be a typo for `name`? About one character in three may differ. */
export const isClose = (typed: string, name: string): boolean =>
  distance(typed.slice(0, 32).toLowerCase(), name) <= Math.round(Math.min(typed.length, name.length) / 3);
