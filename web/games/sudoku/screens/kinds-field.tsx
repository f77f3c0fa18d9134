import type { VNode } from "preact";
import { kindsField } from "../../../shell/dialogs/kinds.tsx";
import type { Query } from "../../../shell/puzzle-ref.ts";
import { t as game } from "../locales/index.ts";
import { t } from "./locales/index.ts";

const BOXES = "M12 0v36M24 0v36M0 12h36M0 24h36";

/** A grid 36 wide, with its bold lines, its fine ones, and any dashed ones. */
function Thumbnail({ bold, fine, dashed }: Partial<Record<"bold" | "fine" | "dashed", string>>): VNode {
  return (
    <svg viewBox="-1 -1 38 38" fill="none" stroke="currentcolor" aria-hidden="true">
      <path d={fine} stroke-width="0.6" opacity="0.5" />
      <path d={`M0 0h36v36H0z${bold ?? ""}`} stroke-width="1.4" />
      <path d={dashed} stroke="var(--accent)" stroke-width="1.3" stroke-dasharray="2.5 1.7" />
    </svg>
  );
}

const ruling = (size: number): string =>
  Array.from({ length: size }, (_, line) => `M${(36 * line) / size} 0v36M0 ${(36 * line) / size}h36`).join("");

/** Only the classic grid has a diabolical level, a pattern and practice, and the smallest has no variants. */
export const goTogether = ({ size = "9", variant, level, symmetry, technique }: Query): boolean =>
  (size === "9" && !variant) || !(level === "diabolical" || symmetry || technique || (size === "4" && variant));

/** The kinds as small pictures, for a new game and for printing. */
export const KindsField = kindsField({
  label: () => game.options.variant.label,
  allows: goTogether,
  list() {
    const [sizes, variants] = [game.options.size.values, game.options.variant.values];
    const pictures = {
      diagonal: <Thumbnail bold={BOXES} dashed="M0 0l36 36M36 0 0 36" />,
      jigsaw: <Thumbnail fine={ruling(6)} bold="M12 0v12h6v12h-6v12M0 18h6v-6h6M18 12h6V6h12M18 24h12v-6h6M24 24v12" />,
      killer: <Thumbnail fine={BOXES} dashed="M3 3h18v6H9v12H3zM27 3h6v18H15v-6h12zM3 27h30v6H3z" />,
    };
    return [
      { name: t.classic, options: { size: "", variant: "" }, picture: <Thumbnail fine={ruling(9)} bold={BOXES} /> },
      {
        name: sizes[4],
        options: { size: "4", variant: "" },
        picture: <Thumbnail fine={ruling(4)} bold="M18 0v36M0 18h36" />,
      },
      {
        name: sizes[6],
        options: { size: "6", variant: "" },
        picture: <Thumbnail fine={ruling(6)} bold="M18 0v36M0 12h36M0 24h36" />,
      },
      ...(["diagonal", "jigsaw", "killer"] as const).map((variant) => ({
        name: variants[variant],
        options: { variant },
        picture: pictures[variant],
      })),
    ];
  },
});
