// An indexed image: one byte a pixel, which names one of 256 colours. Edges are still smooth, because a blend gets a
// colour of its own. A link's preview is often a Worker's first request, when JavaScript is interpreted and slow. So
// whole runs are filled or copied by the typed array's native methods, and only edges are visited pixel by pixel.

/** Rows of ink numbers, of which 0 is clear. `left` and `top` are where it starts, from its origin. */
export interface Bitmap {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** How far a letter moves the pen. */
  readonly advance: number;
  readonly pixels: Uint8Array;
  /** For each row, the start and the end of a run of opaque inks, which is copied as it is. A letter's are empty. */
  readonly opaque: Uint8Array;
}

/** How a bitmap's ink numbers map to one canvas's palette. */
interface Inks {
  /** Each is 0xrrggbbaa. */
  readonly colours: readonly number[];
  /** A cache of blends, at 256 × ink + the palette index underneath: 1 + the resulting index, or 0 if not known yet. */
  readonly results: Uint16Array;
}

/** A picture as a PNG file holds it before compression. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue of each colour in turn. */
  readonly palette: Uint8Array;
  /** Each row is a 0, which means "no filter", and then its pixels. */
  readonly rows: Uint8Array<ArrayBuffer>;
}

/** A letter's pixels run from 0 to this, by how much of each the letter covers. */
export const COVERED = 15;

const MOST_COLOURS = 256;
/** Blends that agree in these bits of 0xrrggbb share a palette entry. */
const ALIKE = 0xf8f8f8;

const rgbOf = (colour: string): number => Number.parseInt(colour.slice(1, 7), 16);
const inksOf = (colours: readonly number[]): Inks => ({ colours, results: new Uint16Array(colours.length << 8) });

export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #rows: Uint8Array<ArrayBuffer>;
  /** Each is 0xrrggbb. */
  readonly #palette: number[];
  readonly #similarColours = new Map<number, number>();
  readonly #stampInks: Inks;
  readonly #tints = new Map<string, Inks>();

  /**
   * `inks` are a sheet's, whose opaque ones keep their numbers as palette indexes. The first of `colours` is the
   * background. All of them are added first, since blends may fill the palette.
   */
  constructor(width: number, height: number, inks: readonly number[], colours: readonly string[]) {
    this.width = width;
    this.height = height;
    this.#rows = new Uint8Array((width + 1) * height);
    this.#stampInks = inksOf(inks);
    this.#palette = [];
    this.#add(rgbOf(colours[0]));
    for (let ink = 1; (inks[ink] & 255) === 255; ink++) this.#add(inks[ink] >>> 8);
    for (const colour of new Set(colours)) this.#tint(colour);
  }

  /** Draws a stamp with its origin at a pixel. What falls outside the canvas, or from column `endX` on, is cut off. */
  stamp(bitmap: Bitmap, x: number, y: number, endX = this.width): void {
    this.#copy(bitmap, x, y, this.#stampInks, Math.min(endX, this.width));
  }

  write(letter: Bitmap, x: number, y: number, colour: string): void {
    this.#copy(letter, x, y, this.#tint(colour), this.width);
  }

  /** Fills a rectangle of whole pixels, which lies inside the canvas, and rounds its corners. */
  fill(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    const rows = this.#rows;
    const stride = this.width + 1;
    const inks = this.#tint(colour);
    const solid = inks.results[COVERED << 8] - 1;
    const corner = Math.min(Math.ceil(radius), width >> 1, height >> 1);
    const first = y * stride + x + 1;
    for (let row = corner; row < height - corner; row++) {
      rows.fill(solid, first + row * stride, first + row * stride + width);
    }
    // From row to row the corner's first covered column moves left, and so does the first that is wholly covered.
    let covered = corner;
    for (let row = 0; row < corner; row++) {
      const upper = first + row * stride;
      const lower = first + (height - 1 - row) * stride;
      const down = radius - row - 0.5;
      for (let column = covered - 1; column >= 0; column--) {
        const across = radius - column - 0.5;
        const coverage = Math.round((radius + 0.5 - Math.sqrt(across * across + down * down)) * COVERED);
        if (coverage <= 0) break;
        if (coverage >= COVERED) covered = column;
        else {
          this.#blendPixel(upper + column, inks, coverage);
          this.#blendPixel(upper + width - 1 - column, inks, coverage);
          this.#blendPixel(lower + column, inks, coverage);
          this.#blendPixel(lower + width - 1 - column, inks, coverage);
        }
      }
      rows.fill(solid, upper + covered, upper + width - covered);
      rows.fill(solid, lower + covered, lower + width - covered);
    }
  }

  raster(): Raster {
    const palette = new Uint8Array(3 * this.#palette.length);
    this.#palette.forEach((rgb, index) => {
      palette[3 * index] = rgb >> 16;
      palette[3 * index + 1] = rgb >> 8;
      palette[3 * index + 2] = rgb;
    });
    return { width: this.width, height: this.height, palette, rows: this.#rows };
  }

  /** One colour at each coverage, for letters and boxes. */
  #tint(colour: string): Inks {
    let inks = this.#tints.get(colour);
    if (!inks) {
      const rgb = rgbOf(colour);
      inks = inksOf(Array.from({ length: COVERED + 1 }, (_, coverage) => 256 * rgb + (255 * coverage) / COVERED));
      const known = this.#palette.indexOf(rgb);
      inks.results.fill(1 + (known < 0 ? this.#add(rgb) : known), COVERED << 8);
      this.#tints.set(colour, inks);
    }
    return inks;
  }

  #copy({ left, top, width, pixels, opaque }: Bitmap, x: number, y: number, inks: Inks, endX: number): void {
    const rows = this.#rows;
    const { results } = inks;
    // The loop is several times slower if its numbers come as floats.
    const startX = (x + left) | 0;
    const startY = (y + top) | 0;
    const firstColumn = Math.max(0, -startX);
    const endColumn = Math.min(width, endX - startX) | 0;
    const endRow = Math.min(opaque.length >> 1, this.height - startY);
    for (let row = Math.max(0, -startY); row < endRow; row++) {
      const from = row * width;
      const to = (startY + row) * (this.width + 1) + startX + 1;
      const runStart = opaque[2 * row];
      const runEnd = Math.min(opaque[2 * row + 1], endColumn);
      for (let column = firstColumn; column < endColumn; column++) {
        const ink = pixels[from + column];
        if (ink === 0) continue;
        if (column >= runStart && column < runEnd) {
          rows.set(pixels.subarray(from + column, from + runEnd), to + column);
          column = runEnd - 1;
        } else {
          const under = rows[to + column];
          rows[to + column] = (results[(ink << 8) | under] || this.#blend(inks, ink, under)) - 1;
        }
      }
    }
  }

  #blendPixel(at: number, inks: Inks, ink: number): void {
    const under = this.#rows[at];
    this.#rows[at] = (inks.results[(ink << 8) | under] || this.#blend(inks, ink, under)) - 1;
  }

  /** Works out one of the inks' `results`. */
  #blend({ colours, results }: Inks, ink: number, under: number): number {
    const above = colours[ink];
    const beneath = this.#palette[under];
    const opacity = (above & 255) / 255;
    let rgb = 0;
    for (let shift = 16; shift >= 0; shift -= 8) {
      const channel = (beneath >> shift) & 255;
      rgb |= Math.round(channel + (((above >>> (shift + 8)) & 255) - channel) * opacity) << shift;
    }
    const index = this.#palette[ink] === rgb ? ink : (this.#similarColours.get(rgb & ALIKE) ?? this.#add(rgb));
    results[(ink << 8) | under] = index + 1;
    return index + 1;
  }

  /** Adds the colour to the palette and gives its index. If the palette is full, gives the nearest colour's. */
  #add(rgb: number): number {
    const index = this.#palette.length < MOST_COLOURS ? this.#palette.push(rgb) - 1 : this.#nearest(rgb);
    if (!this.#similarColours.has(rgb & ALIKE)) this.#similarColours.set(rgb & ALIKE, index);
    return index;
  }

  #nearest(rgb: number): number {
    const palette = this.#palette;
    let nearest = 0;
    let least = 3 * 256 * 256;
    for (let index = 0; index < MOST_COLOURS; index++) {
      const other = palette[index];
      const red = (other >> 16) - (rgb >> 16);
      if (red * red >= least) continue;
      const green = ((other >> 8) & 255) - ((rgb >> 8) & 255);
      const blue = (other & 255) - (rgb & 255);
      const distance = red * red + green * green + blue * blue;
      if (distance >= least) continue;
      nearest = index;
      least = distance;
    }
    return nearest;
  }
}
