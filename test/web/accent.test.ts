import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { accentStyles } from "../../cli/site/accent.ts";

const tokens = readFileSync("web/shell/styles/tokens.css", "utf8");

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const [low, high] = colours
    .map((hex) => hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255))
    .map((values) => values.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((one, other) => one - other);
  return (high + 0.05) / (low + 0.05);
}

test("any accent gives legible text in both themes", () => {
  const anyColour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, "0")}`);
  const isLegible = (given) => {
    for (const [theme, rule] of accentStyles(given).split("\n").slice(0, 2).entries()) {
      const [accent, tint, strong] = rule.match(/#\w{6}/g);
      const fixed = (name) => tokens.match(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`)[1 + theme];
      const grounds = [fixed("page"), fixed("paper"), fixed("shade"), tint];
      for (const text of [accent, fixed("ink"), fixed("muted")]) {
        for (const ground of grounds) expect(contrast(text, ground)).toBeGreaterThanOrEqual(4.5);
      }
      for (const text of [accent, fixed("ink")]) expect(contrast(text, strong)).toBeGreaterThanOrEqual(4.5);
    }
  };
  const examples = ["#000000", "#ffffff", "#0000ff", "#ffff00", "#808080"].map((colour) => [colour]);
  fc.assert(fc.property(anyColour, isLegible), { examples });
});

test("an accent that is legible as it is stays as it is", () => {
  expect(accentStyles("#003366")).toContain("--accent:#003366");
});
