import type { VNode } from "preact";
import { GRAVITIES, type Gravity, type Size, wayAt } from "../../../../worker/games/tilelink/rules/gravity.ts";
import { Icon } from "../../../shell/ui/icon.tsx";
import { t } from "../locales/index.ts";

const QUARTERS = [0, 1, 2, 3].map((quarter) => [quarter >> 1, quarter & 1]);

/** An arrow about a point, the way that the top or bottom, left or right quarter of a board slides. */
function arrow(gravity: Gravity, [row, col]: number[], x: number, y: number, reach: number): string {
  const ways: string[] = GRAVITIES[gravity].map((pass) => wayAt(pass, { rows: 2, cols: 2 }, row + 1, col + 1));
  const along = (more: string, less: string): number =>
    (reach * (Number(ways.includes(more)) - Number(ways.includes(less)))) / Math.sqrt(ways.length);
  const [dx, dy] = [along("right", "left"), along("down", "up")];
  const [bx, by] = [x + 0.3 * dx, y + 0.3 * dy];
  return `M${x - dx} ${y - dy} ${x + dx} ${y + dy}M${bx - 0.7 * dy} ${by + 0.7 * dx} ${x + dx} ${y + dy} ${bx + 0.7 * dy} ${by - 0.7 * dx}`;
}

/** The gravity in a picture and in words. */
export function Direction({ gravity }: { gravity: Gravity }): VNode | null {
  if (gravity === "none") return null;
  const arrows = QUARTERS.map(([row, col]) => arrow(gravity, [row, col], 6 + 12 * col, 6 + 12 * row, 4));
  return (
    <span class="gravity">
      <Icon path={arrows.join("")} />
      {t.options.gravity.values[gravity]}
    </span>
  );
}

/** The line between two tiles that is nearest to the middle of a half. */
const middleOf = (half: number, lines: number): number =>
  half ? lines - Math.floor(lines / 4) : Math.floor(lines / 4);

/** An arrow on each quarter of a field. They sit where four tiles meet, and so hide no face. */
export function Arrows({ gravity, size }: { gravity: Gravity; size: Size }): VNode {
  return (
    <>
      {QUARTERS.map(([row, col]) => (
        <span
          key={2 * row + col}
          class="way"
          style={{ "--row": middleOf(row, size.rows), "--col": middleOf(col, size.cols) }}
        >
          <Icon path={arrow(gravity, [row, col], 12, 12, 6.5)} />
        </span>
      ))}
    </>
  );
}
