import type { VNode } from "preact";
import { shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import { Controls } from "../../../shell/controls/controls.tsx";
import type { BoardProps } from "../../../shell/game.ts";
import type { Session } from "../../../shell/session/session.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import type { Stage } from "../hint/stages.tsx";
import { useWalkthrough } from "../hint/use-walkthrough.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { Cells } from "./cells.tsx";
import { Diagram } from "./diagram.tsx";
import { isFilledIn } from "./edit.ts";
import { highlights } from "./highlights.ts";
import { Keypad } from "./keypad.tsx";
import { marksIn, shown } from "./notes.ts";
import { useSelection } from "./selection.ts";
import { isInColour } from "./shapes.tsx";
import { useCombinations } from "./use-combinations.tsx";
import { isDigitFirst, useEntry } from "./use-entry.tsx";
import { useReview } from "./use-review.ts";
import "./board.css";

const PENCIL = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const FILL = "M3.5 3.5h17v17h-17zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1M16 16h.1";

function promptFor({ view, moves }: Session<Sudoku>, isPencilling: boolean): string {
  if (view.conflicts.length > 0)
    return isInColour(view) ? t.clashInColour : t.clash[shapeOf(view).variant ?? "classic"];
  if (isPencilling) return t.pencilling;
  if (moves.length > 0) return t.blanks(view.blanks);
  if (isInColour(view)) return isDigitFirst.value ? t.openingByShape : t.openingInColour;
  return isDigitFirst.value ? t.openingByDigit : t.opening;
}

export function Board({ session }: BoardProps<Sudoku>): VNode {
  const { view, status, notice } = session;
  const [shape, colours] = [shapeOf(view), isInColour(view)];
  const notes = shown(session.notes, view);
  const selected = useSelection(session);
  const { walkthrough, hint } = useWalkthrough(session, selected);
  const { isPencilling, chosen, togglePencil, fill, pressKey, pressCell } = useEntry(session, selected, walkthrough);
  const combinations = useCombinations(session, shape.cageOf[selected.value]);
  const review = useReview(session);

  // A hint draws on the grid, and so does each reason of a solution that is being watched.
  const overlay = (notice.value as Partial<Stage> | null)?.diagram?.(notes);
  const drawing = overlay ?? (status === "playing" ? highlights(view, selected.value, chosen ?? undefined) : {});
  const grid = (
    <div class="grid">
      <Diagram view={view} notes={notes} colours={colours} {...drawing} />
      <Cells view={view} notes={notes} selected={selected} isReadOnly={!session.isOpen} onPress={pressCell} />
    </div>
  );
  const keypad = (
    <Keypad
      shape={shape}
      grid={view.grid}
      colours={colours}
      marks={isPencilling ? marksIn(notes, shape.cellName(selected.value)) : undefined}
      chosen={chosen}
      onKey={pressKey}
    />
  );
  return (
    <Layout
      class={`sudoku ${status} ${overlay ? "with-overlay" : ""} ${walkthrough ? "with-walkthrough" : ""}`}
      board={grid}
    >
      <Controls
        session={session}
        keys={keypad}
        onHint={hint}
        action={walkthrough?.buttons()}
        prompt={combinations.line ?? promptFor(session, isPencilling)}
      >
        <Tool icon={PENCIL} label={t.notes} pressed={isPencilling} onClick={togglePencil} />
        <Tool
          icon={FILL}
          label={isFilledIn(session) ? t.clearAll : t.fillAll}
          disabled={!session.isOpen}
          onClick={fill}
        />
        {combinations.tool}
      </Controls>
      {review}
    </Layout>
  );
}
