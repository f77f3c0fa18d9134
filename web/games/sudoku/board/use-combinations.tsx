import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Cage, combinationsOf, shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Session } from "../../../shell/session/session.ts";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { Tool } from "../../../shell/ui/tool.tsx";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";

const SIGMA = "M18 7V4H6l7 8-7 8h12v-3";

/** In a killer: a tool, and while it is on, a line with the sets of digits that make the selected cage's sum. */
export function useCombinations(session: Session<Sudoku>, cage?: Cage): { tool?: VNode; line?: VNode } {
  const isShown = useSignal(false);
  const toggle = (): boolean => {
    // A notice hides the line. So while there is one, the tool dismisses it and stays on.
    isShown.value = !isShown.value || session.notice.value !== null;
    session.notice.value = null;
    return true;
  };
  useKeys((event) => cage !== undefined && session.isOpen && plainKey(event) === "s" && toggle());
  if (!cage) return {};

  const tool = <Tool icon={SIGMA} label={t.sums} pressed={isShown.value} onClick={toggle} />;
  if (!isShown.value) return { tool };
  const { view } = session;
  const placed = cage.cells.map((cell) => Number(view.grid[cell])).filter(Boolean);
  const sets = combinationsOf(cage.cells.length, cage.sum, shapeOf(view).digits).filter(
    (set) => set.filter((digit) => placed.includes(digit)).length === placed.length,
  );
  const line = (
    <span class="combinations" role="status">
      {t.cageOf(cage.sum, cage.cells.length)}{" "}
      {sets.map((set) => (
        <b key={String(set)}>{set.join(sets.length > 4 ? "\u200a" : "+")} </b>
      ))}
      {sets.length === 0 && t.noCombination}
    </span>
  );
  return { tool, line };
}
