import type { History, HistoryItem } from "./attempt.ts";

function rankOf(item: HistoryItem): number[] {
  if (item.kind === "attempt") return [item.revision, item.board ? 1 : 0, item.changedAt];
  return item.kind === "reveal" ? [-item.at] : [];
}

/** Of two copies of an attempt the higher revision wins, and then the one with moves. Of a reveal, the earlier. */
export function isNewer(item: HistoryItem, known?: HistoryItem): boolean {
  if (!known) return true;
  const [ours, theirs] = [rankOf(item), rankOf(known)];
  const gap = ours.map((rank, place) => rank - theirs[place]).find(Boolean);
  // Two tabs can write the same revision. Any fixed order then keeps the merge the same on every device.
  return gap ? gap > 0 : JSON.stringify(item) > JSON.stringify(known);
}

/** The union. It has no order, and doing it twice changes nothing. */
export function merge(history: History, items: Iterable<HistoryItem>): History {
  const merged = new Map(history);
  for (const item of items) if (isNewer(item, merged.get(item.id))) merged.set(item.id, item);
  return merged;
}
