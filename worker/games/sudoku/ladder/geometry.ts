import { HOUSES, HOUSES_OF, PEERS } from "../rules/grid.ts";

/** A mask is a set of digits, or of places in a house, in nine bits. Inside the ladder both count from 0. */
export const ALL = 0x1ff;

/** How many members each mask has. */
export const SIZE = new Uint8Array(ALL + 1);
for (let mask = 1; mask <= ALL; mask++) SIZE[mask] = SIZE[mask >> 1] + (mask & 1);

export const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function membersOf(bits: number): number[] {
  const members: number[] = [];
  for (let rest = bits; rest; rest &= rest - 1) members.push(lowest(rest));
  return members;
}

/** Where each kind of house starts, and where they end. */
export const ROWS = 0;
export const COLUMNS = 9;
export const BOXES = 18;
export const END = 27;

/** The cell at `house * 9 + place`. */
export const CELL_AT = Uint8Array.from(HOUSES.flat());

/** The 20 peers of each cell, from `cell * 20`. */
export const PEER_AT = Uint8Array.from(PEERS.flat());

/** Each cell's three houses as a set of 27 bits. Cells see each other where these meet. */
export const HOUSE_SET = Int32Array.from(HOUSES_OF, ([row, column, box]) => (1 << row) | (1 << column) | (1 << box));

/** At `house * 27 + other`, the places of the house that also lie in the other. */
export const OVERLAP = new Uint16Array(27 * 27);
CELL_AT.forEach((cell, index) => {
  for (const other of HOUSES_OF[cell]) OVERLAP[Math.floor(index / 9) * 27 + other] |= 1 << (index % 9);
});

/** For a line, the three boxes that it runs through. For a box, its six lines. */
export const CROSSING: readonly (readonly number[])[] = HOUSES.map((cells, house) =>
  membersOf(cells.reduce((all, cell) => all | HOUSE_SET[cell], 0)).filter((other) => other < BOXES !== house < BOXES),
);

export const cellsAt = (house: number, places: number): number[] =>
  membersOf(places).map((place) => CELL_AT[house * 9 + place]);

/** At `house << 9 | places`. Each entry is made from the one without its lowest place. */
const AROUND = new Int32Array(END << 9);
const TOUCHING = new Int32Array(END << 9);
for (let house = 0; house < END; house++) {
  AROUND[house << 9] = -1;
  for (let places = 1; places <= ALL; places++) {
    const houses = HOUSE_SET[CELL_AT[house * 9 + lowest(places)]];
    const rest = (house << 9) | (places & (places - 1));
    AROUND[(house << 9) | places] = AROUND[rest] & houses;
    TOUCHING[(house << 9) | places] = TOUCHING[rest] | houses;
  }
}

/** The set of houses that hold every one of these places. A cell elsewhere sees them all if it is in one of those. */
export const housesAround = (house: number, places: number): number => AROUND[(house << 9) | places];

/** The set of houses that hold any of these places. */
export const housesTouching = (house: number, places: number): number => TOUCHING[(house << 9) | places];

/** The places of a house that lie in any of a set of houses. */
export function placesWithin(house: number, houses: number): number {
  let places = 0;
  for (let rest = houses; rest; rest &= rest - 1) places |= OVERLAP[house * 27 + lowest(rest)];
  return places;
}
