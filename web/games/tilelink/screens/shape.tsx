import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { countTiles, linesOf } from "../../../../worker/games/tilelink/rules/layouts.ts";
import { drawSeed } from "../../../../worker/kit/seed.ts";
import { api } from "../../../shell/api.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import { openShare } from "../../../shell/dialogs/open.tsx";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { withQuery } from "../../../shell/puzzle-ref.ts";
import { navigate, showLink } from "../../../shell/router.ts";
import { DOUBLE_MS } from "../../../shell/ui/double-tap.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { stepInGrid } from "../../../shell/ui/keys.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { namesOf } from "../../../shell/wording.ts";
import { type Canvas, type CanvasCell, canvasOf, layoutOf, lineBetween, painted } from "./canvas.ts";
import { t } from "./locales/index.ts";
import "./shape.css";

const MIRROR = "M12 3v18M8.5 7 3 17h5.5zM15.5 7 21 17h-5.5z";

interface CellsProps {
  canvas: Signal<Canvas>;
  paint(row: number, col: number, mark: string): void;
  /** Called when a stroke has ended. */
  onPainted(): void;
}

interface Stroke {
  readonly mark: string;
  /** The cell that it has reached, and when. */
  readonly cell: number;
  readonly time: number;
  /** Is the pointer still down? */
  isOpen: boolean;
}

/** A drag paints what its first cell became. A click without a pointer is a key or a screen reader. */
function Cells({ canvas, paint, onPainted }: CellsProps): VNode {
  const [rows, cols] = [canvas.value.length, canvas.value[0].length];
  const cursor = useSignal(0);
  const stroke = useRef<Stroke | null>(null);
  const placeOf = (cell: number): CanvasCell => [Math.floor(cell / cols), cell % cols];
  const markAt = (cell: number): string => canvas.value[Math.floor(cell / cols)][cell % cols];
  const opposite = (cell: number): string => (markAt(cell) === "1" ? "0" : "1");
  const drag = ({ clientX, clientY, buttons, timeStamp: time }: PointerEvent): void => {
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
    if (!under || buttons !== 1) return;
    const [cell, last] = [Number(under.dataset.cell), stroke.current];
    // The second half of a double tap goes on with the first half's stroke.
    const goesOn = last && (last.isOpen || (last.cell === cell && time - last.time < DOUBLE_MS));
    const from = goesOn ? last : { mark: opposite(cell), cell };
    // A quick pointer is reported only now and then, so the cells on its way are filled in.
    for (const place of lineBetween(placeOf(from.cell), placeOf(cell))) paint(...place, from.mark);
    stroke.current = { mark: from.mark, cell, time, isOpen: true };
  };
  const lift = (): void => {
    if (!stroke.current?.isOpen) return;
    stroke.current.isOpen = false;
    onPainted();
  };
  const toggle = (cell: number): void => {
    paint(...placeOf(cell), opposite(cell));
    onPainted();
  };
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const cell = stepInGrid(event, cursor.value, rows, cols);
    if (cell === null) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[cell].focus();
  };
  return (
    <fieldset
      class="canvas"
      aria-label={t.canvas}
      style={{ "--rows": rows, "--cols": cols }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(event);
      }}
      onPointerMove={(event) => stroke.current?.isOpen && drag(event)}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={step}
    >
      {Array.from({ length: rows * cols }, (_, cell) => (
        <button
          key={cell}
          type="button"
          data-cell={cell}
          tabIndex={cell === cursor.value ? 0 : -1}
          aria-label={t.cell(Math.floor(cell / cols) + 1, (cell % cols) + 1)}
          aria-pressed={markAt(cell) === "1"}
          onFocus={() => {
            cursor.value = cell;
          }}
          onClick={({ detail }) => detail === 0 && toggle(cell)}
        />
      ))}
    </fieldset>
  );
}

/** The address holds the drawing and its seed, so after a reload or a step back Play and Share give the same board. */
const editorLink = (seed: string, canvas: Canvas): string =>
  withQuery("/tilelink/shape", { seed, ...(layoutOf(canvas) && { layout: canvas.join("-") }) });

function Editor({ entry, start, seed }: { entry: GameEntry; start: Canvas; seed: string }): VNode {
  const canvas = useSignal(start);
  const mirrors = useSignal(false);
  const layout = layoutOf(canvas.value);
  const tiles = countTiles({ layout });
  const isReady = tiles > 0 && tiles % 2 === 0;
  const link = withQuery("/tilelink", { seed, edition: 1, layout });
  // Once a stroke, since Safari refuses more than 100 changes of address in a short time.
  const keep = (): void => showLink(editorLink(seed, canvas.value));
  const paint = (row: number, col: number, mark: string): void => {
    const next = painted(canvas.value, row, mirrors.value ? [col, start[0].length - 1 - col] : [col], mark);
    if (next[row] !== canvas.value[row]) canvas.value = next;
  };
  const clear = (): void => {
    canvas.value = start.map((line) => "0".repeat(line.length));
    keep();
  };
  return (
    <Frame title={namesOf(entry).title} subtitle={t.draw} hue={entry.hue} game={{}}>
      <Layout
        class="tilelink-editor"
        board={<Cells canvas={canvas} paint={paint} onPainted={keep} />}
        ratio={start[0].length / start.length}
      >
        <div class="controls">
          <div class="notice">
            <p role="status">{tiles === 0 ? t.prompt : isReady ? t.ready(tiles) : t.odd(tiles)}</p>
          </div>
          <div class="toolbar">
            <Tool
              icon={MIRROR}
              label={t.mirror}
              pressed={mirrors.value}
              onClick={() => {
                mirrors.value = !mirrors.value;
              }}
            />
            <Tool icon={ICONS.close} label={t.clear} disabled={tiles === 0} onClick={clear} />
            <Tool icon={ICONS.share} label={shell.share} disabled={!isReady} onClick={() => openShare(link)} />
            <button
              type="button"
              class="button primary"
              aria-disabled={!isReady}
              onClick={() => isReady && navigate(link)}
            >
              {t.play}
            </button>
          </div>
        </div>
      </Layout>
    </Frame>
  );
}

/** A drawing may be unfinished, with an odd number of tiles. The API judges anything else, and says what is wrong. */
async function linesIn(layout: string | null): Promise<string[]> {
  if (!layout) return [];
  const lines = linesOf({ layout: layout.toLowerCase() });
  const cols = lines[0].length;
  const fits = Math.max(lines.length, cols) <= 30 && lines.length * cols <= 480;
  if (!fits || !lines.every((line) => /^[01]+$/.test(line) && line.length === cols)) {
    await api.tilelink.position({ layout });
  }
  return lines;
}

export const parameters = [];

export async function open(query: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const start = canvasOf(await linesIn(query.get("layout")));
  const seed = query.get("seed") || drawSeed(crypto);
  return { content: <Editor entry={entry} start={start} seed={seed} />, link: editorLink(seed, start) };
}
