/** Makes text safe between tags and in quoted attributes, in SVG and in HTML. */
export const escapeMarkup = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

type Attributes = Readonly<Record<string, string | number | undefined>>;

/**
 * One element around children that are markup already. Attributes that are undefined are left out.
 *
 * @example
 * element("g", { fill: PALETTE.ink }, element("circle", { r: 4 }));
 */
export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${typeof value === "number" ? value : escapeMarkup(value)}"`;
  }
  return children.length > 0 ? `<${tag}>${children.join("")}</${name}>` : `<${tag}/>`;
}
