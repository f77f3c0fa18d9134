// biome-ignore-all lint/a11y/useSemanticElements: no HTML element is a grid.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus in turn.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";
import { plainKey, stepInGrid, useKeys } from "../../../shell/ui/keys.ts";
import { t } from "../locales/index.ts";
import type { Controller } from "./controller.ts";
import { Tile } from "./field.tsx";
import { cellIn, kindAt, samePoint, sizeOf } from "./points.ts";
import { useTaps } from "./use-taps.ts";

/** Where a key moves the cursor. N goes round the tiles like the picked one, and with none picked round all tiles. */
function destination(event: KeyboardEvent, { session, cursor, picked }: Controller): Point | null {
  const { board } = session.view;
  const { rows, cols } = sizeOf(board);
  const here = (cursor.value[0] - 1) * cols + cursor.value[1] - 1;
  const pointOf = (cell: number): Point => [(Math.floor(cell / cols) % rows) + 1, (cell % cols) + 1];
  const step = stepInGrid(event, here, rows, cols);
  if (step !== null) return pointOf(step);
  if (plainKey(event) !== "n") return null;
  const wanted = picked.value && kindAt(board, picked.value);
  const round = Array.from({ length: rows * cols }, (_, i) => pointOf(here + 1 + i));
  return round.find((point) => (wanted ? kindAt(board, point) === wanted : kindAt(board, point))) ?? null;
}

/** The cells, for pointers, keys and screen readers. */
export function Grid({ controller }: { controller: Controller }): VNode {
  const { session, cursor, picked, refused, hinted } = controller;
  const grid = useRef<HTMLDivElement>(null);
  const taps = useTaps((point) => controller.tap(point));

  useKeys((event) => {
    const key = plainKey(event);
    const isInside = grid.current?.contains(event.target as Node);
    const point = (isInside || session.isOpen) && destination(event, controller);
    if (point) cellIn(grid.current, point)?.focus();
    else if (isInside && (key === "enter" || key === " ")) event.repeat || controller.tap(cursor.value);
    else if (key === "escape") controller.deselect();
    else if (key === "s") event.repeat || controller.shuffle();
    else return false;
    return true;
  });

  const cell = (kind: number, point: Point): VNode => {
    const isHere = (other: Point | null): boolean => samePoint(point, other);
    const isHinted = hinted.some(isHere);
    const label = t.cell(controller.nameAt(point), ...point);
    return (
      <div
        key={point[1]}
        role="gridcell"
        class={refused.value?.ends.some(isHere) ? "refused" : isHinted ? "hinted" : undefined}
        data-at={String(point)}
        tabIndex={isHere(cursor.value) ? 0 : -1}
        aria-label={isHinted ? t.hinted(label) : label}
        aria-selected={isHere(picked.value) || undefined}
        onFocus={() => {
          cursor.value = point;
        }}
      >
        {kind > 0 && <Tile kind={kind} />}
      </div>
    );
  };

  return (
    <div ref={grid} role="grid" aria-label={t.board} aria-readonly={session.isReplay} {...taps}>
      {session.view.board.map((kinds, row) => (
        <div key={row} role="row">
          {kinds.map((kind, col) => cell(kind, [row + 1, col + 1]))}
        </div>
      ))}
    </div>
  );
}
