import type { VNode } from "preact";
import { boxOf } from "../../../../worker/games/sudoku/rules/grid.ts";
import { Diagram } from "../board/diagram.tsx";
import { t } from "../locales/index.ts";

const GIVENS = "070200000" + "400070000" + "001000305";
const ANSWER = 25;
const EXAMPLE = { givens: GIVENS, grid: `${GIVENS.slice(0, ANSWER)}7${GIVENS.slice(ANSWER + 1)}` };

export function HowToPlay(): VNode {
  return (
    <>
      <p>{t.rules.goal}</p>
      <Diagram
        view={EXAMPLE}
        rows={3}
        label={t.rules.picture}
        shadeOf={(cell) => (EXAMPLE.grid[cell] === "7" ? "same" : boxOf(cell) === 2 ? "house" : undefined)}
      >
        <path d="M66 18h48m26 0h176M174 54h142" stroke="var(--accent)" stroke-dasharray="3 4" />
      </Diagram>
      <p>{t.rules.example}</p>
      <p>{t.rules.help}</p>
      <p class="muted">{t.rules.keys}</p>
    </>
  );
}
