import { BLACK_JOKER, type Tally } from "../../../cards/cards.ts";
import type { Random } from "../../../kit/random.ts";
import { Hand } from "./hand.ts";
import type { Knowledge } from "./knowledge.ts";

/** In how many ways `count` cards can take places among `room`. */
function placings(room: number, count: number): number {
  let ways = 1;
  for (let placed = 0; placed < count; placed++) ways *= Math.max(room - placed, 0);
  return ways;
}

/**
 * Completes one bomb in another seat's hand, if it can, with about the probability that a shuffle gives each bomb.
 * `rooms` holds the free places in each hand, then in the kitty.
 */
function plantBomb({ others }: Knowledge, pool: Tally, hands: Tally[], rooms: number[], random: Random): void {
  const places = rooms[0] + rooms[1] + rooms[2];
  let [total, owner, planted] = [0, -1, -1];
  for (let rank = 0; rank < BLACK_JOKER; rank++) {
    for (let side = 0; side < 2; side++) {
      if (pool[rank] === 0 || pool[rank] + others[side].shown[rank] < 4) continue;
      const chance = placings(rooms[side], pool[rank]) / placings(places, pool[rank]);
      total += chance;
      if ((random.next() / 2 ** 32) * total < chance) [owner, planted] = [side, rank];
    }
  }
  if (owner < 0) return;
  hands[owner][planted] += pool[planted];
  rooms[owner] -= pool[planted];
  pool[planted] = 0;
}

/** A random deal of the unseen cards: the next seat's hand, the last seat's, and any kitty still face down. */
export function sampleHands(knowledge: Knowledge, random: Random): Hand[] {
  const [next, last] = knowledge.others;
  const pool = knowledge.pool.slice();
  const hands = [next.known.slice(), last.known.slice(), pool.map(() => 0)];
  const rooms = [next.hidden, last.hidden, pool.reduce((sum, count) => sum + count) - next.hidden - last.hidden];
  for (let bomb = 0; bomb < knowledge.hiddenBombs; bomb++) plantBomb(knowledge, pool, hands, rooms, random);
  for (let rank = 0; rank < pool.length; rank++) {
    for (let card = 0; card < pool[rank]; card++) {
      const place = random.below(rooms[0] + rooms[1] + rooms[2]);
      const side = Number(place >= rooms[0]) + Number(place >= rooms[0] + rooms[1]);
      hands[side][rank]++;
      rooms[side]--;
    }
  }
  return hands.map(Hand.of);
}
