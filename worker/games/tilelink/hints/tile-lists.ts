import type { Tile } from "../rules/board.ts";

/** Dancing links: doubly linked lists that end in 0. A removed tile keeps its links, so the latest can be restored. */
export class TileLists {
  readonly before: Uint16Array;
  readonly after: Uint16Array;

  constructor(size: number) {
    this.before = new Uint16Array(size);
    this.after = new Uint16Array(size);
  }

  append(last: Tile, tile: Tile): void {
    this.after[last] = tile;
    this.before[tile] = last;
  }

  remove(tile: Tile): void {
    this.after[this.before[tile]] = this.after[tile];
    this.before[this.after[tile]] = this.before[tile];
  }

  restore(tile: Tile): void {
    this.after[this.before[tile]] = tile;
    this.before[this.after[tile]] = tile;
  }
}
