/** The colours of every picture. Use them as `fill` and `stroke` attributes, and they follow the reader's theme. */
export const PALETTE = {
  paper: "#fffdf8",
  shade: "#efe9dc",
  line: "#d6cebd",
  muted: "#655f54",
  ink: "#23211c",
  accent: "#1c6b4f",
  danger: "#b3261e",
} as const;

const DARK: Record<keyof typeof PALETTE, string> = {
  paper: "#20251f",
  shade: "#2c322b",
  line: "#424a40",
  muted: "#aab2a4",
  ink: "#eeeee4",
  accent: "#7fd6ab",
  danger: "#ff9c92",
};

// Attribute selectors, not variables: a converter that knows no CSS still draws the light picture.
const DARK_STYLE = `@media(prefers-color-scheme:dark){${Object.entries(DARK)
  .flatMap(([name, dark]) =>
    ["fill", "stroke"].map((paint) => `[${paint}="${PALETTE[name as keyof typeof DARK]}"]{${paint}:${dark}}`),
  )
  .join("")}}`;

/** Makes text safe between tags and in quoted attributes, in SVG and in HTML. */
export const escapeMarkup = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

type Attributes = Readonly<Record<string, string | number | undefined>>;

/**
 * One element around children that are markup already. Attributes that are undefined are left out.
 *
 * @example
 * element("g", { fill: PALETTE.ink }, element("circle", { r: 4 }), label(0, 20, "1A2B"));
 */
export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${typeof value === "number" ? value : escapeMarkup(value)}"`;
  }
  return children.length > 0 ? `<${tag}>${children.join("")}</${name}>` : `<${tag}/>`;
}

/** Text centred on a point. */
export const label = (x: number, y: number, text: string | number, attributes: Attributes = {}): string =>
  element("text", { x, y, dy: ".35em", ...attributes }, escapeMarkup(String(text)));

/** A whole picture on paper. The title is what a screen reader says. */
export function svgDocument(title: string, width: number, height: number, children: readonly string[]): string {
  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: "img",
      fill: PALETTE.ink,
      "font-family": "system-ui,sans-serif",
      "text-anchor": "middle",
    },
    element("title", {}, escapeMarkup(title)),
    element("style", {}, DARK_STYLE),
    element("rect", { width, height, fill: PALETTE.paper }),
    children.join(""),
  );
}
