import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { countTiles, linesOf } from "../../../../worker/games/tilelink/rules/layouts.ts";
import { drawSeed } from "../../../../worker/kit/seed.ts";
import { api } from "../../../shell/api.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import { openShare } from "../../../shell/dialogs/open.tsx";
import type { Entry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { withQuery } from "../../../shell/puzzle-ref.ts";
import { navigate, showLink } from "../../../shell/router.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { stepInGrid } from "../../../shell/ui/keys.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { namesOf } from "../../../shell/wording.ts";
import { t } from "./locales/index.ts";
import { type Canvas, canvasOf, layoutOf, painted } from "./shape.ts";
import "./editor.css";

const MIRROR = "M12 3v18M8.5 7 3 17h5.5zM15.5 7 21 17h-5.5z";

interface CellsProps {
  canvas: Signal<Canvas>;
  paint(row: number, col: number, mark: string): void;
}

/** A drag paints what its first cell became. A click without a pointer is a key or a screen reader. */
function Cells({ canvas, paint }: CellsProps): VNode {
  const [rows, cols] = [canvas.value.length, canvas.value[0].length];
  const cursor = useSignal(0);
  const brush = useRef<string | null>(null);
  const markAt = (cell: number): string => canvas.value[Math.floor(cell / cols)][cell % cols];
  const put = (cell: number, mark: string): void => paint(Math.floor(cell / cols), cell % cols, mark);
  const opposite = (cell: number): string => (markAt(cell) === "1" ? "0" : "1");
  const drag = ({ clientX, clientY, buttons, type }: PointerEvent): void => {
    const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (type === "pointerdown" || buttons !== 1) brush.current = null;
    if (cell === undefined || buttons !== 1) return;
    brush.current ??= opposite(Number(cell));
    put(Number(cell), brush.current);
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
      onPointerDown={drag}
      onPointerMove={drag}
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
          onClick={({ detail }) => detail === 0 && put(cell, opposite(cell))}
        />
      ))}
    </fieldset>
  );
}

function Editor({ entry, start, seed }: { entry: Entry; start: Canvas; seed: string }): VNode {
  const canvas = useSignal(start);
  const mirrors = useSignal(false);
  const layout = layoutOf(canvas.value);
  const tiles = countTiles({ layout });
  const isReady = tiles > 0 && tiles % 2 === 0;
  const link = withQuery("/tilelink", { seed, edition: 1, layout });
  const show = (next: Canvas): void => {
    if (String(next) === String(canvas.value)) return;
    canvas.value = next;
    // The address holds the drawing, so a reload or a step back loses nothing.
    showLink(withQuery("/tilelink/shape", layoutOf(next) ? { layout: next.join("-") } : {}));
  };
  const paint = (row: number, col: number, mark: string): void =>
    show(painted(canvas.value, row, mirrors.value ? [col, start[0].length - 1 - col] : [col], mark));
  return (
    <Frame title={namesOf(entry).title} subtitle={t.draw} hue={entry.hue} game={{}}>
      <Layout
        class="tilelink-editor"
        board={<Cells canvas={canvas} paint={paint} />}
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
            <Tool
              icon={ICONS.close}
              label={t.clear}
              disabled={tiles === 0}
              onClick={() => show(start.map((line) => "0".repeat(line.length)))}
            />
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

export async function open(query: URLSearchParams, entry: Entry): Promise<Screen> {
  const start = canvasOf(await linesIn(query.get("layout")));
  return { content: <Editor entry={entry} start={start} seed={drawSeed(crypto)} /> };
}
