// A site's colours, made from its one accent. Contrast depends on luminance alone, so each colour takes the luminance
// that its default has in web/shell/styles/tokens.css, and is then as legible as that.

/** Red, green and blue from 0 to 1, in linear light, where luminance is a weighted sum. */
type Colour = readonly number[];

const fromHex = (hex: string): Colour =>
  [...Buffer.from(hex.slice(1), "hex")]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));

function toHex(colour: Colour): string {
  const values = colour.map((light) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055));
  return `#${Buffer.from(values.map((value) => Math.round(value * 255))).toString("hex")}`;
}

const luminanceOf = ([red, green, blue]: Colour): number => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

const whiten = (colour: Colour, share: number): Colour => colour.map((light) => light + (1 - light) * share);

/** The same hue and saturation, as bright as a screen can show them. Black gives white. */
function brightest(colour: Colour): Colour {
  const most = Math.max(...colour);
  return colour.map((light) => (most === 0 ? 1 : light / most));
}

/** Dims the brightest form of the colour, or adds white to it. */
function withLuminance(colour: Colour, wanted: number): string {
  const bright = brightest(colour);
  const most = luminanceOf(bright);
  return toHex(
    wanted <= most ? bright.map((light) => (light * wanted) / most) : whiten(bright, (wanted - most) / (1 - most)),
  );
}

type Palette = Readonly<Record<"--accent" | "--tint" | "--tint-strong", string>>;

/** An accent that is dark enough for the light theme, or light enough for the dark one, is kept as it is there. */
function palettesOf(accent: string): { light: Palette; dark: Palette } {
  const colour = fromHex(accent);
  const pale = (share: number): Colour => whiten(brightest(colour), share);
  return {
    light: {
      "--accent": withLuminance(colour, Math.min(luminanceOf(colour), 0.1)),
      "--tint": withLuminance(pale(0.65), 0.81),
      "--tint-strong": withLuminance(pale(0.4), 0.65),
    },
    dark: {
      "--accent": withLuminance(colour, Math.max(luminanceOf(colour), 0.53)),
      "--tint": withLuminance(pale(0.3), 0.032),
      "--tint-strong": withLuminance(pale(0.2), 0.066),
    },
  };
}

/** A board keeps its game's colours, since there a red accent would read as a mistake. */
export function accentStyles(accent: string): string {
  const { light, dark } = palettesOf(accent);
  const rule = (root: string, palette: Palette): string => {
    const declarations = Object.entries(palette).map((pair) => pair.join(":"));
    return `${root},${root} .daily{${declarations.join(";")}}`;
  };
  return [
    rule("html:root", light),
    `@media screen and (prefers-color-scheme:dark){${rule("html:not([data-theme=light]):root", dark)}}`,
    `@media screen{${rule("html[data-theme=dark]:root", dark)}}`,
    ".bar h1,.booklet h2{color:var(--accent)}",
  ].join("\n");
}
