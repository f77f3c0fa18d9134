import { RANKS } from "../../../cards/cards.ts";
import type { Random } from "../../../kit/random.ts";
import { Hand } from "./hand.ts";
import type { Knowledge } from "./knowledge.ts";

const BINOMIALS = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];
/**
 * Irrational steps, one for each rank. Random numbers that advance by them cover their range evenly: quasi-Monte Carlo.
 */
const STRIDES = [47, 43, 41, 37, 31, 29, 23, 19, 17, 13, 11, 7, 3, 2, 5].map(Math.sqrt);

/**
 * Each call of the result deals the unseen cards, and gives the next player's hand and the last player's. Of the deals
 * that hold the promised bombs, each comes in proportion to the product of its ranks' `likelihoods`. Dynamic
 * programming counts the ways to finish a deal, so no sample is ever rejected.
 */
export function handSampler(knowledge: Knowledge, likelihoods: readonly number[][], random: Random): () => Hand[] {
  const { others, pool, hiddenBombs } = knowledge;
  const [next, last] = others;
  const hidden = next.size - next.known.reduce((sum, count) => sum + count);
  const weights = likelihoods.map((row, rank) => row.map((fit, held) => fit * BINOMIALS[pool[rank]][held]));
  const bombsAfter = (bombs: number, rank: number, held: number): number => {
    if (bombs === 0 || pool[rank] === 0) return bombs;
    return bombs - Number(next.shown[rank] + held === 4 || last.shown[rank] + pool[rank] - held === 4);
  };

  const depth = hiddenBombs + 1;
  const at = (rank: number, room: number, bombs: number): number => (rank * (hidden + 1) + room) * depth + bombs;
  // At (rank, room, bombs): the weight of all ways to give the next player `room` cards of lower ranks, with that many
  // bombs or more among the two players.
  const ways = new Float64Array(at(RANKS.length + 1, 0, 0));
  ways[0] = 1;
  for (let rank = 0; rank < RANKS.length; rank++) {
    for (let held = 0; held <= pool[rank]; held++) {
      for (let bombs = 0; bombs < depth; bombs++) {
        const weight = weights[rank][held];
        const from = at(rank, -held, bombsAfter(bombs, rank, held));
        const to = at(rank + 1, 0, bombs);
        for (let room = held; room <= hidden; room++) ways[to + room * depth] += weight * ways[from + room * depth];
      }
    }
  }

  const tickets = STRIDES.map(() => random.next() / 2 ** 32);
  const hands = [next.known.slice(), last.known.slice()];
  return () => {
    let room = hidden;
    let bombs = hiddenBombs;
    for (let rank = RANKS.length - 1; rank >= 0; rank--) {
      tickets[rank] += STRIDES[rank];
      let ticket = (tickets[rank] - Math.floor(tickets[rank])) * ways[at(rank + 1, room, bombs)];
      let chosen = 0;
      for (let held = 0; held <= pool[rank] && held <= room && ticket >= 0; held++) {
        const weight = weights[rank][held] * ways[at(rank, room - held, bombsAfter(bombs, rank, held))];
        if (weight > 0) chosen = held;
        ticket -= weight;
      }
      hands[0][rank] = next.known[rank] + chosen;
      hands[1][rank] = last.known[rank] + pool[rank] - chosen;
      room -= chosen;
      bombs = bombsAfter(bombs, rank, chosen);
    }
    return [Hand.of(hands[0]), Hand.of(hands[1])];
  };
}
