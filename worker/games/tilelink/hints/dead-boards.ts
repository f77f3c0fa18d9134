import { type Board, tilesOf } from "../rules/board.ts";

const BUCKET_BITS = 12;

/**
 * A transposition table for gravities that slide two ways: the boards that a search has given up on, as the kind at
 * each cell, four to a word. Tiles only slide into cells that others have left, so the cells that hold a tile at the
 * start are all that it needs. The hash only finds an entry, whose words are then compared.
 */
export class DeadBoards {
  /** What taking a pair and looking for the board costs, in steps of the search. */
  readonly stepsPerLook: number;
  readonly #board: Board;
  readonly #cells: Uint16Array;
  readonly #words: Int32Array;
  readonly #buckets = new Int32Array(1 << BUCKET_BITS);
  /** For each board: where the bucket's next entry is, or 0; then the words. */
  #entries = new Int32Array(1024);
  #end = 1;

  /** The search changes this board in place. */
  constructor(board: Board) {
    this.#board = board;
    this.#words = new Int32Array((board.tilesLeft + 3) >> 2);
    this.#cells = new Uint16Array(4 * this.#words.length);
    this.#cells.set(tilesOf(board).map((tile) => board.cellOf[tile]));
    this.stepsPerLook = 8 + this.#words.length;
  }

  /** Packs the board as it stands, and gives its bucket. */
  #pack(): number {
    const { kindOf, tileAt } = this.#board;
    const cells = this.#cells;
    let hash = 0;
    for (let at = 0; at < cells.length; at += 4) {
      const word =
        kindOf[tileAt[cells[at]]] |
        (kindOf[tileAt[cells[at + 1]]] << 8) |
        (kindOf[tileAt[cells[at + 2]]] << 16) |
        (kindOf[tileAt[cells[at + 3]]] << 24);
      this.#words[at >> 2] = word;
      hash = Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
    }
    return hash >>> (32 - BUCKET_BITS);
  }

  /** Has the search given up on the board as it stands? */
  has(): boolean {
    const entries = this.#entries;
    const words = this.#words;
    for (let at = this.#buckets[this.#pack()]; at !== 0; at = entries[at]) {
      let same = 0;
      while (same < words.length && entries[at + 1 + same] === words[same]) same++;
      if (same === words.length) return true;
    }
    return false;
  }

  /** Records the board as it stands as a dead end. */
  add(): void {
    const bucket = this.#pack();
    const at = this.#end;
    this.#end += 1 + this.#words.length;
    if (this.#end > this.#entries.length) {
      const larger = new Int32Array(4 * this.#end);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries[at] = this.#buckets[bucket];
    this.#entries.set(this.#words, at + 1);
    this.#buckets[bucket] = at;
  }
}
