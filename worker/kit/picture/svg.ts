import { element, escapeMarkup } from "./markup.ts";
import { type Mark, PALETTE, type Scene } from "./scene.ts";

export const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

const DARK: Readonly<Record<string, string>> = {
  [PALETTE.paper]: "#20251f",
  [PALETTE.shade]: "#2c322b",
  [PALETTE.line]: "#424a40",
  [PALETTE.muted]: "#aab2a4",
  [PALETTE.ink]: "#eeeee4",
  [PALETTE.accent]: "#7fd6ab",
  [PALETTE.danger]: "#ff9c92",
};

// Attribute selectors, not variables: a converter that knows no CSS still draws the light picture.
const READERS_THEME = `<style>@media(prefers-color-scheme:dark){${Object.entries(DARK)
  .map(([light, dark]) => `[fill="${light}"]{fill:${dark}}`)
  .join("")}}</style>`;

const darkened = (svg: string): string => svg.replace(/(?<= fill=")#\w+/g, (light) => DARK[light] ?? light);

function markup(mark: Mark): string {
  const { x, y } = mark;
  if (mark.kind === "box") {
    const { width, height, radius, colour } = mark;
    return element("rect", { x, y, width, height, rx: radius || undefined, fill: colour });
  }
  if (mark.kind === "words") {
    const { text, font, colour } = mark;
    const style = { fill: colour, "font-size": font.size, "font-weight": font.bold ? 600 : undefined };
    return element("text", { x, y, dy: ".35em", ...style }, escapeMarkup(text));
  }
  const place = mark.scale === 1 ? `x="${x}" y="${y}"` : `transform="translate(${x} ${y})scale(${mark.scale})"`;
  return `<use href="#${mark.stamp.name}" ${place}/>`;
}

/** A whole document. Without a theme it follows the reader's. */
export function toSvg({ title, width, height, marks }: Scene, theme?: Theme): string {
  const stamps = new Map(marks.filter((mark) => mark.kind === "stamp").map(({ stamp }) => [stamp.name, stamp]));
  const svg = element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: "img",
      "font-family": "system-ui,sans-serif",
      "text-anchor": "middle",
    },
    element("title", {}, escapeMarkup(title)),
    theme ? "" : READERS_THEME,
    element("defs", {}, ...Array.from(stamps, ([id, stamp]) => element("g", { id }, stamp.draw()))),
    element("rect", { width, height, fill: PALETTE.paper }),
    marks.map(markup).join(""),
  );
  return theme === "dark" ? darkened(svg) : svg;
}
