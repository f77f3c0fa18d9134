import { BLACK_JOKER, type Tally } from "../../../cards/cards.ts";
import type { Random } from "../../../kit/random.ts";
import { Hand } from "./hand.ts";
import { allBut } from "./knowledge.ts";

/** In how many ways four cards can take places among `room`. */
const placings = (room: number): number => Math.max(room * (room - 1) * (room - 2) * (room - 3), 0);

/** A random deal around a bidder's cards: the next seat's hand, the last seat's, and the kitty, unless it is known. */
export function sampleDeal(own: Tally, minBombs: number, random: Random, kitty?: Tally): Hand[] {
  const pool = allBut(kitty ? own.map((count, rank) => count + kitty[rank]) : own);
  const hands = [pool.map(() => 0), pool.map(() => 0), kitty ?? pool.map(() => 0)];
  const rooms = [17, 17, kitty ? 0 : 3];
  const whole: number[] = [];
  for (let rank = 0; rank < BLACK_JOKER; rank++) if (pool[rank] === 4) whole.push(rank);
  // The bombs that the deal promises go first, each to a hand with about the probability that a shuffle gives it.
  for (let bombs = own.filter((count) => count === 4).length; bombs < minBombs && whole.length > 0; bombs++) {
    const [rank] = whole.splice(random.below(whole.length), 1);
    const side = Number(random.below(placings(rooms[0]) + placings(rooms[1])) >= placings(rooms[0]));
    [hands[side][rank], pool[rank]] = [4, 0];
    rooms[side] -= 4;
  }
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
