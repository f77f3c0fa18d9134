import type { VNode } from "preact";
import type { GridState } from "../../../../worker/games/sudoku/rules/moves.ts";
import { CLASSIC, type Layout, type Shape, shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { BoardProps } from "../../../shell/game.ts";
import { Diagram, type DiagramProps } from "../board/diagram.tsx";
import type { Sudoku } from "../types.ts";
import { t } from "./locales/index.ts";

const GIVENS = "070200000" + "400070000" + "001000305";
const ANSWER = 25;
const SEVENS = { givens: GIVENS, grid: `${GIVENS.slice(0, ANSWER)}7${GIVENS.slice(ANSWER + 1)}` };

const CAGES = Object.entries({
  3: "r1c1 r1c2",
  7: "r1c3 r2c3",
  11: "r2c1 r2c2",
  9: "r1c4 r1c5",
  12: "r1c6 r2c4 r2c5 r2c6",
}).map(([sum, cells]) => ({ sum: Number(sum), cells: cells.split(" ") }));

/** An empty grid with one house shaded, and filled in with each digit. */
function withHouse({ layout, cells, houses }: Shape, house: number): DiagramProps {
  const grid = cells.map((cell) => houses[house].indexOf(cell) + 1).join("");
  return {
    view: { ...layout, givens: "0".repeat(grid.length), grid },
    shadeOf: (cell) => (grid[cell] === "0" ? undefined : "same"),
  };
}

function killer(): DiagramProps {
  const layout: Partial<Layout> = { size: 6, cages: CAGES };
  const view: GridState = { ...layout, givens: "0".repeat(12), grid: "120000" + "560000" };
  return { view, rows: 2, shadeOf: (cell) => (view.grid[cell] === "0" ? undefined : "same") };
}

const PICTURES = {
  classic: (): DiagramProps => ({
    view: SEVENS,
    rows: 3,
    shadeOf: (cell) =>
      SEVENS.grid[cell] === "7" ? "same" : CLASSIC.layout.regions[cell] === "3" ? "house" : undefined,
    children: <path d="M66 18h48m26 0h176M174 54h142" stroke="var(--accent)" stroke-dasharray="3 4" />,
  }),
  small: (shape: Shape) => ({ ...withHouse(shape, 2 * shape.size), rows: 2 }),
  diagonal: (shape: Shape) => withHouse(shape, 3 * shape.size),
  jigsaw: (shape: Shape) => withHouse(shape, shape.housesOf[shape.cells.length >> 1][2]),
  killer,
};

/** The rules of the kind that is being played. */
export function HowToPlay({ session: { view } }: BoardProps<Sudoku>): VNode {
  const shape = shapeOf(view);
  const { size } = shape;
  const kind = shape.variant ?? (size < 9 ? "small" : "classic");
  const { rules } = t;
  return (
    <>
      <p>{rules.goal(size, shape.isJigsaw)}</p>
      <div style={kind === "classic" || kind === "killer" ? undefined : { width: "13rem", marginInline: "auto" }}>
        <Diagram {...PICTURES[kind](shape)} label={rules[kind].picture} />
      </div>
      <p>{rules[kind].example}</p>
      {kind === "killer" && <p>{rules.ruleOf45((size * (size + 1)) / 2)}</p>}
      <p>{rules.help + (size === 9 ? rules.names : "")}</p>
      <p class="muted">{rules.keys(size)}</p>
    </>
  );
}
