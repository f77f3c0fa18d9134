// An indexed image: one byte a pixel, which names one of 256 colours. That is a third of the bytes to compress,
// and compressing is most of a PNG's time. Edges are still smooth, because a blend gets a colour of its own.

type Rgb = [red: number, green: number, blue: number];

/** Rows of ink numbers, of which 0 is clear. `left` and `top` are where it starts, from its origin. */
export interface Bitmap {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** How far a letter moves the pen. */
  readonly advance: number;
  readonly pixels: Uint8Array;
}

/** What a bitmap's numbers stand for on one canvas. */
export interface Inks {
  readonly colours: readonly Rgb[];
  readonly opacities: readonly number[];
  /** At 256 × ink + the colour underneath: the colour that results, or -1 until that is first wanted. */
  readonly results: Int16Array;
}

/** A letter's pixels run from 0 to this, by how much of each the letter covers. */
export const COVERED = 15;

const MOST_COLOURS = 256;
/** Blends within this squared distance of a colour are not told from it. */
const ALIKE = 40;

function rgbOf(colour: string): Rgb {
  const value = Number.parseInt(colour.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** Red, green and blue of each colour in turn. */
  readonly palette: number[] = [];
  readonly #tints = new Map<string, Inks>();

  /** The first colour is the background. All of them get their places before blends can fill the palette. */
  constructor(width: number, height: number, colours: Iterable<string>) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
    for (const colour of colours) this.tint(colour);
  }

  /** One colour at each coverage, for letters and boxes. */
  tint(colour: string): Inks {
    let inks = this.#tints.get(colour);
    if (!inks) {
      const opacities = Array.from({ length: COVERED + 1 }, (_, coverage) => coverage / COVERED);
      inks = this.#inks(Array(COVERED + 1).fill(rgbOf(colour)), opacities);
      this.#tints.set(colour, inks);
    }
    return inks;
  }

  /** Colours written as "#rrggbbaa". */
  inks(colours: readonly string[]): Inks {
    const opacities = colours.map((colour) => Number.parseInt(colour.slice(7), 16) / 255);
    return this.#inks(colours.map(rgbOf), opacities);
  }

  /** Draws a bitmap with its origin at a pixel. What falls outside the canvas, or from column `endX` on, is cut off. */
  copy({ left, top, width, pixels: source }: Bitmap, x: number, y: number, inks: Inks, endX = this.width): void {
    const [startX, startY] = [x + left, y + top];
    const firstColumn = Math.max(0, -startX);
    const columns = Math.min(width, this.width - startX, endX - startX) - firstColumn;
    const endRow = Math.min(source.length / width, this.height - startY);
    for (let row = Math.max(0, -startY); row < endRow; row++) {
      const to = (startY + row) * this.width + startX + firstColumn;
      this.#copyRow(source, (row * width + firstColumn) | 0, to | 0, columns | 0, inks);
    }
  }

  /** Fills a rectangle of whole pixels, which lies inside the canvas, and rounds its corners. */
  fill(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    const inks = this.tint(colour);
    const solid = inks.results[COVERED << 8];
    const corner = Math.min(Math.ceil(radius), width >> 1, height >> 1);
    for (let row = 0; row < height; row++) {
      const start = (y + row) * this.width + x;
      const fromEdge = Math.min(row, height - 1 - row);
      const rounded = fromEdge < corner ? corner : 0;
      this.pixels.fill(solid, start + rounded, start + width - rounded);
      for (let column = 0; column < rounded; column++) {
        const inside = radius + 0.5 - Math.sqrt((radius - column - 0.5) ** 2 + (radius - fromEdge - 0.5) ** 2);
        const coverage = Math.round(Math.min(1, inside) * COVERED);
        if (coverage <= 0) continue;
        this.#dab(start + column, inks, coverage);
        this.#dab(start + width - 1 - column, inks, coverage);
      }
    }
  }

  /** The hot loop. It is several times slower if its numbers come as floats. */
  #copyRow(source: Uint8Array, from: number, to: number, count: number, inks: Inks): void {
    const { pixels } = this;
    const { results } = inks;
    for (let step = 0; step < count; step++) {
      const pair = (source[from + step] << 8) | pixels[to + step];
      const known = results[pair];
      pixels[to + step] = known >= 0 ? known : this.#blend(inks, pair >> 8, pair & 255);
    }
  }

  #dab(at: number, inks: Inks, ink: number): void {
    const known = inks.results[(ink << 8) | this.pixels[at]];
    this.pixels[at] = known >= 0 ? known : this.#blend(inks, ink, this.pixels[at]);
  }

  #inks(colours: readonly Rgb[], opacities: readonly number[]): Inks {
    const results = new Int16Array(colours.length << 8).fill(-1);
    for (const [ink, colour] of colours.entries()) {
      if (opacities[ink] === 1) results.fill(this.#placeOf(colour, 0), ink << 8, (ink + 1) << 8);
    }
    return { colours, opacities, results };
  }

  #blend({ colours, opacities, results }: Inks, ink: number, under: number): number {
    const mixed = colours[ink].map((value, channel) => {
      const beneath = this.palette[3 * under + channel];
      return Math.round(beneath + (value - beneath) * opacities[ink]);
    });
    const place = this.#placeOf(mixed as Rgb, ALIKE);
    results[(ink << 8) | under] = place;
    return place;
  }

  /** The nearest colour in the palette if that is near enough or the palette is full, or else a new one. */
  #placeOf([red, green, blue]: Rgb, nearEnough: number): number {
    const { palette } = this;
    let nearest = 0;
    let least = 3 * 256 * 256;
    for (let at = 0; at < palette.length && least > 0; at += 3) {
      const r = palette[at] - red;
      const g = palette[at + 1] - green;
      const b = palette[at + 2] - blue;
      const distance = r * r + g * g + b * b;
      if (distance >= least) continue;
      nearest = at / 3;
      least = distance;
    }
    if (least <= nearEnough || palette.length === 3 * MOST_COLOURS) return nearest;
    return palette.push(red, green, blue) / 3 - 1;
  }
}
