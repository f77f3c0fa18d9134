import type { Tile } from "../rules/board.ts";

const BUCKET_BITS = 13;

/** Bits that look random, and depend on the tile's number alone. */
function zobristKey(tile: Tile): number {
  const mixed = Math.imul(tile, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

/**
 * A transposition table: the positions that a search has given up on, and its current position. Tiles that slide along
 * one line keep their order, so a position is just the set of tiles that remain, kept as one bit for each. The Zobrist
 * hash only finds an entry. The bits are then compared, so a collision cannot give a wrong answer.
 */
export class DeadSets {
  readonly #keys: Int32Array;
  readonly #bitOf: Uint16Array;
  readonly #taken: Int32Array;
  /** The XOR of the keys of the tiles that are taken. */
  #hash = 0;
  readonly #buckets = new Int32Array(1 << BUCKET_BITS);
  /** For each position: where the bucket's next entry is, or 0; the hash; then the bits. */
  #entries = new Int32Array(1024);
  #end = 1;

  constructor(tiles: readonly Tile[]) {
    const size = Math.max(0, ...tiles) + 1;
    this.#keys = new Int32Array(size);
    this.#bitOf = new Uint16Array(size);
    this.#taken = new Int32Array((tiles.length >> 5) + 1);
    for (let bit = 0; bit < tiles.length; bit++) {
      this.#keys[tiles[bit]] = zobristKey(tiles[bit]);
      this.#bitOf[tiles[bit]] = bit;
    }
  }

  /** Moves to the position without this tile, or back. */
  toggle(tile: Tile): void {
    const bit = this.#bitOf[tile];
    this.#taken[bit >> 5] ^= 1 << (bit & 31);
    this.#hash ^= this.#keys[tile];
  }

  /** Has the search given up on the position without these two tiles? */
  hasWithout(a: Tile, b: Tile): boolean {
    const entries = this.#entries;
    const hash = this.#hash ^ this.#keys[a] ^ this.#keys[b];
    for (let at = this.#buckets[hash >>> (32 - BUCKET_BITS)]; at !== 0; at = entries[at]) {
      if (entries[at + 1] === hash && this.#holds(at + 2, this.#bitOf[a], this.#bitOf[b])) return true;
    }
    return false;
  }

  #holds(at: number, bitA: number, bitB: number): boolean {
    for (let word = 0; word < this.#taken.length; word++) {
      const pair = (bitA >> 5 === word ? 1 << (bitA & 31) : 0) | (bitB >> 5 === word ? 1 << (bitB & 31) : 0);
      if (this.#entries[at + word] !== (this.#taken[word] | pair)) return false;
    }
    return true;
  }

  /** Records the current position as a dead end. */
  add(): void {
    const taken = this.#taken;
    const at = this.#end;
    this.#end += 2 + taken.length;
    if (this.#end > this.#entries.length) {
      const larger = new Int32Array(4 * this.#end);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    const bucket = this.#hash >>> (32 - BUCKET_BITS);
    this.#entries[at] = this.#buckets[bucket];
    this.#entries[at + 1] = this.#hash;
    for (let word = 0; word < taken.length; word++) this.#entries[at + 2 + word] = taken[word];
    this.#buckets[bucket] = at;
  }
}
