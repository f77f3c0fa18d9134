import { effect, type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { parseMove } from "../../../../worker/games/sudoku/rules/moves.ts";
import { type Shape, shapeOf } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { Session } from "../../../shell/session/session.ts";
import { stepInGrid, useKeys } from "../../../shell/ui/keys.ts";
import type { Sudoku } from "../types.ts";
import { typedDigit } from "./press.ts";

const isOnGrid = (): boolean => document.activeElement?.matches(".sudoku td") === true;

/** The selected cell. It follows the arrow keys, and the moves, to show what undo or a replay changed. */
export function useSelection(session: Session<Sudoku>): Signal<number> {
  const selected = useSignal(Math.max(session.view.grid.indexOf("0"), 0));
  const followed = useRef(session.moves);

  useLayoutEffect(
    () =>
      effect(() => {
        const [before, now] = [followed.current, session.moves];
        followed.current = now;
        const isUndo = now.length < before.length && !session.isReplay;
        const move = parseMove((isUndo ? before[now.length] : now.at(-1)) ?? "", shapeOf(session.view));
        if (move.ok && "cell" in move.value && now.length !== before.length) selected.value = move.value.cell;
      }),
    [session, selected],
  );

  useArrowKeys(selected, shapeOf(session.view), () => session.isOpen);
  return selected;
}

/** Moves the selection with the arrow keys: on the grid always, and while it takes moves from anywhere. */
export function useArrowKeys(selected: Signal<number>, { size, cellName }: Shape, isOpen: () => boolean): void {
  const focusCell = (cell: number): void => document.getElementById(cellName(cell))?.focus();
  const cell = selected.value;
  useLayoutEffect(() => {
    if (isOnGrid()) focusCell(cell);
  }, [cell]);

  useKeys((event) => {
    const target =
      (isOpen() || isOnGrid()) && !typedDigit(event) ? stepInGrid(event, selected.value, size, size) : null;
    if (target === null) return false;
    selected.value = target;
    focusCell(target);
    return true;
  });
}
