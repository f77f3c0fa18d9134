import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LAYOUTS, type LayoutName, linesOf } from "../../../../worker/games/tilelink/rules/layouts.ts";
import type { BoardProps, FieldProps } from "../../../shell/game.ts";
import { hrefOf, type Query, withQuery } from "../../../shell/puzzle-ref.ts";
import { unfinishedRun } from "../../../shell/runs/run.ts";
import { t as game } from "../locales/index.ts";
import { WIDE } from "../presets.ts";
import type { Tilelink } from "../types.ts";
import { t } from "./locales/index.ts";
import "./menu.css";

const RUN = "/tilelink/run";
const EDITOR = "/tilelink/shape";
const NO_BOARD = { rows: "", cols: "", kinds: "", gravity: "", layout: "" };

function Thumbnail({ lines }: { lines: readonly string[] }): VNode {
  const squares = lines.flatMap((line, row) =>
    [...line].map((cell, col) => (cell === "1" ? `M${col} ${row}h.86v.86h-.86z` : "")),
  );
  const side = Math.max(10, lines.length, lines[0].length);
  const corner = [lines[0].length, lines.length].map((length) => (length - side) / 2);
  return (
    <svg viewBox={`${corner.join(" ")} ${side} ${side}`} aria-hidden="true">
      <path d={squares.join("")} />
    </svg>
  );
}

/** The named layouts as pictures, with the player's own if one is chosen, and on a wide screen a wide board. */
function Shapes({ chosen, choose }: FieldProps): VNode {
  const { layout, gravity } = chosen;
  // Tiles do not slide in a layout, so choosing a gravity leaves it.
  useLayoutEffect(() => {
    if (layout && gravity) choose({ layout: "" });
  });
  const picture = (name: string, lines: string[], options: Query, kind = ""): VNode => {
    const isChosen = Object.entries(options).every(([option, value]) => chosen[option] === value);
    return (
      <button
        key={name}
        type="button"
        class={`button ${kind}`}
        title={name}
        aria-label={name}
        aria-pressed={isChosen}
        onClick={() => choose({ ...NO_BOARD, ...(!isChosen && options) })}
      >
        <Thumbnail lines={lines} />
      </button>
    );
  };
  const names = Object.keys(LAYOUTS) as LayoutName[];
  const wide = { rows: String(WIDE.rows), cols: String(WIDE.cols) };
  return (
    <fieldset class="tilelink-shapes" aria-label={game.options.layout.label}>
      {names.map((name) => picture(game.layouts[name], linesOf({ layout: name }), { layout: name }))}
      {layout?.includes("-") && picture(game.ownLayout, linesOf({ layout }), { layout })}
      {picture(t.wide, linesOf(WIDE), wide, "wide")}
    </fieldset>
  );
}

export const fields = { layout: Shapes };

function ResumeRun(): VNode | null {
  const latest = unfinishedRun("tilelink");
  return latest ? <a href={hrefOf(latest.link)}>{t.resumeRun((latest.stagesPlayed ?? 0) + 1)}</a> : null;
}

export function NewGameLinks(): VNode {
  return (
    <>
      <ResumeRun />
      <a href={hrefOf(RUN)}>{t.run}</a>
      <a href={hrefOf(withQuery(RUN, { timer: "on" }))}>{t.timedRun}</a>
      <a href={hrefOf(EDITOR)}>{t.draw}</a>
    </>
  );
}

export function Actions({ session: { options } }: BoardProps<Tilelink>): VNode {
  const { layout } = options;
  return (
    <>
      <a href={hrefOf(RUN)}>{t.run}</a>
      {layout && <a href={hrefOf(withQuery(EDITOR, { layout }))}>{t.change}</a>}
    </>
  );
}
