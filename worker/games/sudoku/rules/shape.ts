export const SIZES = [4, 6, 9] as const;
export type Size = (typeof SIZES)[number];

export const VARIANTS = ["diagonal", "jigsaw", "killer"] as const;
export type Variant = (typeof VARIANTS)[number];

/** Cells whose digits differ and add up to a sum. They are in reading order, as names or as indexes. */
export type Cage<Cell = number> = { sum: number; cells: Cell[] };

/** What a view says about its grid, beside the digits. */
export interface Layout {
  size: Size;
  /** For each cell, its box or jigsaw region, as a digit from 1. */
  regions: string;
  diagonals: boolean;
  cages: Cage<string>[];
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The `regions` of a grid with boxes: 2 × 2, two rows of three, or 3 × 3. */
export function boxesOf(size: Size): string {
  const height = size === 9 ? 3 : 2;
  const boxOf = (cell: number): number =>
    Math.floor(cell / size / height) * height + Math.floor(((cell % size) * height) / size);
  return upTo(size * size)
    .map((cell) => boxOf(cell) + 1)
    .join("");
}

/** All that follows from a layout. A cell is an index in reading order, and a house is an index into `houses`. */
export class Shape {
  readonly layout: Layout;
  readonly size: Size;
  readonly cells: readonly number[];
  /** 1 to `size`. */
  readonly digits: readonly number[];
  readonly isJigsaw: boolean;
  /** The cells that hold each digit once: the rows, the columns, the regions, and then any diagonals. */
  readonly houses: readonly (readonly number[])[];
  /** Each cell's row, column and region, and then any diagonal that it is on. */
  readonly housesOf: readonly (readonly number[])[];
  /** The same as a set of bits. */
  readonly houseSets: readonly number[];
  readonly cages: readonly Cage[];
  readonly cageOf: readonly (Cage | undefined)[];
  #peers: readonly (readonly number[])[] | undefined;

  constructor(layout: Layout) {
    const { size, regions, diagonals } = layout;
    this.layout = layout;
    this.size = size;
    this.cells = upTo(size * size);
    this.digits = upTo(size).map((index) => index + 1);
    this.isJigsaw = regions !== boxesOf(size);
    const houses = upTo(3 * size + (diagonals ? 2 : 0)).map((): number[] => []);
    this.housesOf = this.cells.map((cell) => {
      const [row, column] = [this.rowOf(cell), this.columnOf(cell)];
      const own = [row, size + column, 2 * size + Number(regions[cell]) - 1];
      if (diagonals && row === column) own.push(3 * size);
      if (diagonals && row + column === size - 1) own.push(3 * size + 1);
      for (const house of own) houses[house].push(cell);
      return own;
    });
    this.houses = houses;
    this.houseSets = this.housesOf.map((own) => own.reduce((set, house) => set | (1 << house), 0));
    this.cages = layout.cages.map(({ sum, cells }) => ({ sum, cells: cells.map(this.cellNamed) }));
    const cageOf: Cage[] = [];
    for (const cage of this.cages) for (const cell of cage.cells) cageOf[cell] = cage;
    this.cageOf = cageOf;
  }

  /** Rows and columns count from 0 here, and from 1 in names. */
  readonly rowOf = (cell: number): number => Math.floor(cell / this.size);
  readonly columnOf = (cell: number): number => cell % this.size;

  /** Such as "r1c2". */
  readonly cellName = (cell: number): string => `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  /** The cell that has this name. The name must be valid. */
  readonly cellNamed = (name: string): number => this.size * (Number(name[1]) - 1) + Number(name[3]) - 1;

  /** A letter and a number from 1: r for a row, c a column, b a box, j a jigsaw's region and d a diagonal. */
  readonly houseName = (house: number): string =>
    (this.isJigsaw ? "rcjd" : "rcbd")[Math.floor(house / this.size)] + ((house % this.size) + 1);
  readonly houseNamed = (name: string): number => this.houses.findIndex((_, house) => this.houseName(house) === name);

  /** True for two different cells that share a house or a cage. */
  readonly sees = (cell: number, other: number): boolean =>
    cell !== other &&
    ((this.houseSets[cell] & this.houseSets[other]) !== 0 || this.cageOf[cell]?.cells.includes(other) === true);

  get variant(): Variant | undefined {
    if (this.cages.length > 0) return "killer";
    if (this.isJigsaw) return "jigsaw";
    return this.layout.diagonals ? "diagonal" : undefined;
  }

  /** The cells that each cell sees, in reading order. */
  get peers(): readonly (readonly number[])[] {
    this.#peers ??= this.cells.map((cell) => this.cells.filter((other) => this.sees(cell, other)));
    return this.#peers;
  }
}

/** A cache: every shape that has boxes and no cages, and the latest jigsaw or killer. */
const plainShapes: Record<string, Shape> = {};
let latest: Shape | undefined;

const sameCages = (cages: Layout["cages"], others: Layout["cages"]): boolean =>
  cages === others || (cages.length === others.length && JSON.stringify(cages) === JSON.stringify(others));

/**
 * The shape of a view, or of any part of a layout: what is missing is as in the classic grid. Asking again is cheap.
 *
 * @example
 * shapeOf(view).peers[0];
 * shapeOf({ size: 6, diagonals: true }).houses;
 */
export function shapeOf({ size = 9, regions, diagonals = false, cages = [] }: Partial<Layout>): Shape {
  const key = `${size} ${diagonals}`;
  plainShapes[key] ??= new Shape({ size, regions: boxesOf(size), diagonals, cages: [] });
  const plain = plainShapes[key];
  const layout = { size, regions: regions ?? plain.layout.regions, diagonals, cages };
  const fits = ({ layout: known }: Shape): boolean =>
    known.regions === layout.regions && known.diagonals === diagonals && sameCages(known.cages, cages);
  if (fits(plain)) return plain;
  if (!latest || !fits(latest)) latest = new Shape(layout);
  return latest;
}

/** The grid of 9 × 9 with boxes and nothing more. */
export const CLASSIC = shapeOf({});

/** The sets of so many different digits, out of these, that add up to the sum. They keep the digits' order. */
export function combinationsOf(count: number, sum: number, digits: readonly number[]): number[][] {
  if (count === 0 || sum <= 0) return count === 0 && sum === 0 ? [[]] : [];
  return digits.flatMap((digit, at) =>
    combinationsOf(count - 1, sum - digit, digits.slice(at + 1)).map((rest) => [digit, ...rest]),
  );
}
