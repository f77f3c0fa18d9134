import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { cellName, sees } from "../../../../worker/games/sudoku/rules/grid.ts";
import type { SudokuView } from "../../../../worker/games/sudoku/schemas.ts";
import { Controls } from "../../../shell/controls/controls.tsx";
import type { BoardProps } from "../../../shell/game.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { useWalkthrough } from "../hint/use-walkthrough.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { Cells } from "./cells.tsx";
import { Diagram, type DiagramProps } from "./diagram.tsx";
import { fillOrClear, isFilledIn, pencil, write } from "./edit.ts";
import { Keypad } from "./keypad.tsx";
import { marksIn } from "./notes.ts";
import { useSelection } from "./selection.ts";
import { showsColours } from "./shapes.tsx";
import "./board.css";

const PENCIL = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const FILL = "M3.5 3.5h17v17h-17zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1M16 16h.1";

/** The selected cell, its houses, and its digit wherever that is placed or noted. */
function highlights({ grid, conflicts }: SudokuView, selected: number): Partial<DiagramProps> {
  const lit = Number(grid[selected]);
  return {
    lit,
    shadeOf(cell) {
      if (conflicts.includes(cellName(cell))) return "clash";
      if (lit > 0 && grid[cell] === grid[selected]) return "same";
      if (cell === selected) return "chosen";
      return sees(cell, selected) ? "near" : undefined;
    },
  };
}

function promptFor({ blanks, conflicts }: SudokuView, pencilling: boolean, isFresh: boolean): string {
  if (conflicts.length > 0) return t.clash;
  if (pencilling) return t.pencilling;
  return isFresh ? t.opening : t.blanks(blanks);
}

export function Board({ session }: BoardProps<Sudoku>): VNode {
  const { view, notes, status } = session;
  const selected = useSelection(session);
  const pencilling = useSignal(false);
  const { walkthrough, hint } = useWalkthrough(session, selected);

  // A step hides the player's own marks, so changing those ends it.
  const leaveSteps = (): void => {
    if (walkthrough?.stage.value) walkthrough.close();
  };
  const fill = (): void => {
    leaveSteps();
    fillOrClear(session);
  };
  const enter = (digit: number, asMark = pencilling.value): void => {
    if (asMark) leaveSteps();
    (asMark && digit > 0 ? pencil : write)(session, { cell: selected.value, digit });
  };
  const togglePencil = (): void => {
    pencilling.value = !pencilling.value;
  };

  useKeys((event) => {
    const key = plainKey(event);
    if (!key || !session.isOpen) return false;
    if (/^\d$/.test(key)) enter(Number(key));
    // With Shift, a digit's key gives some other character, which differs from one keyboard to the next.
    else if (/^Digit[1-9]$/.test(event.code)) enter(Number(event.code[5]), !pencilling.value);
    else if (key === "backspace" || key === "delete") enter(0);
    else if (key === "f") fill();
    else if (key === "escape" && walkthrough) walkthrough.close();
    else if (key === "n") {
      togglePencil();
      announce(pencilling.value ? t.pencilling : t.writing);
    } else return false;
    return true;
  });

  const overlay = walkthrough?.diagram() ?? (status === "playing" ? highlights(view, selected.value) : {});
  const grid = (
    <div class="grid">
      <Diagram view={view} notes={notes} colours={showsColours.value} {...overlay} />
      <Cells session={session} selected={selected} />
    </div>
  );
  const keypad = (
    <Keypad
      grid={view.grid}
      marks={pencilling.value ? marksIn(notes, selected.value) : undefined}
      onKey={(digit) => session.isOpen && enter(digit)}
    />
  );
  return (
    <Layout class={`sudoku ${status} ${walkthrough ? "with-walkthrough" : ""}`} board={grid}>
      <Controls
        session={session}
        keys={keypad}
        onHint={hint}
        action={walkthrough?.buttons()}
        prompt={promptFor(view, pencilling.value, session.moves.length === 0)}
      >
        <Tool icon={PENCIL} label={t.notes} pressed={pencilling.value} onClick={togglePencil} />
        <Tool
          icon={FILL}
          label={isFilledIn(session) ? t.clearAll : t.fillAll}
          disabled={!session.isOpen}
          onClick={fill}
        />
      </Controls>
    </Layout>
  );
}
