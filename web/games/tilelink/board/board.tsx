import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { countTiles } from "../../../../worker/games/tilelink/rules/layouts.ts";
import { playPair } from "../../../../worker/games/tilelink/rules/play-pair.ts";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";
import type { BoardProps } from "../../../shell/game.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { Layout } from "../../../shell/ui/layout.tsx";
import { t } from "../locales/index.ts";
import type { Tilelink } from "../types.ts";
import { Controller } from "./controller.ts";
import { Arrows, Direction } from "./direction.tsx";
import { CELL_HEIGHT, Field, PathLine, RING } from "./field.tsx";
import { Grid } from "./grid.tsx";
import { Panel } from "./panel.tsx";
import { cellIn, sizeOf } from "./points.ts";
import { Tile } from "./tile.tsx";
import { centreOn, useFit } from "./use-fit.ts";
import { useRemoval } from "./use-removal.ts";
import "./board.css";
import "./field.css";

/** The kinds of tile in the animation on a cleared board. */
const CELEBRATION = [2, 11, 1, 20, 8];

function Progress({ session: { view, options } }: BoardProps<Tilelink>): VNode {
  return (
    <p class="progress">
      {t.pairsLeft(view.tilesLeft / 2)}
      <span class="gauge" style={{ "--done": 1 - view.tilesLeft / countTiles(options) }} />
      <Direction gravity={options.gravity} />
    </p>
  );
}

/** A run shows its score in the place of the progress, and keeps its combo in the notes. */
interface Props extends BoardProps<Tilelink> {
  progress?: VNode;
  notesAfter?(move: string): Tilelink["notes"];
}

export function Board({ session, progress, notesAfter }: Props): VNode {
  const { view, options, moves, shownMoves } = session;
  const controller = useMemo(() => new Controller(session, notesAfter), [session]);
  const size = sizeOf(view.board);
  const box = useRef<HTMLDivElement>(null);
  const { cell, zoomed } = useFit(box, size);
  const removal = useRemoval(session, box);
  const { cursor, hinted } = controller;
  const obstacle = controller.refused.value?.obstacle;
  const advised = hinted.length > 0 ? playPair(view, options.gravity, hinted) : null;
  const advisedPath = advised?.ok && advised.value.view.path;
  const focusBoard = (): void => cellIn(box.current, cursor.value)?.focus({ preventScroll: true });

  useLayoutEffect(() => controller.deselect(), [moves]);
  useLayoutEffect(() => {
    if (view.stuck) announce(t.stuck);
  }, [view]);

  useLayoutEffect(() => {
    if (hinted.length === 0) return;
    cursor.value = hinted[0];
    if (box.current?.contains(document.activeElement)) focusBoard();
  }, [String(hinted)]);

  // A hint or a replay's move may lie out of sight, and zooms out if it must. Zooming in goes to the cell last touched.
  const targets = session.isReplay ? (view.path ?? []) : hinted;
  const reveal = (points: readonly Point[]): boolean =>
    !box.current ||
    centreOn(
      box.current,
      points.flatMap((point) => cellIn(box.current, point) ?? []),
    );
  useLayoutEffect(() => {
    if (zoomed?.value) reveal([cursor.value]);
  }, [zoomed?.value]);
  useLayoutEffect(() => {
    if (zoomed?.value && targets.length > 0) zoomed.value = reveal(targets);
  }, [String(targets)]);

  const states = [view.stuck && "stuck", session.isWaiting && "waiting", shownMoves.at(-1) === "shuffle" && "shuffled"];
  const field = (
    <div ref={box} class="box" style={{ "--cell": `${cell}px` }}>
      <Field size={size}>
        <Grid controller={controller} />
        {options.gravity !== "none" && shownMoves.length === 0 && <Arrows gravity={options.gravity} size={size} />}
        {advisedPath && <PathLine size={size} path={advisedPath} look="hinted" />}
        {obstacle && <PathLine size={size} {...obstacle} counted={obstacle.crossed.length === 0} look="refused" />}
        {removal && (
          <Fragment key={shownMoves.length}>
            <PathLine size={size} path={removal.path} look="taken" />
            {[removal.path[0], removal.path[removal.path.length - 1]].map(([row, col], end) => (
              <div key={end} class="leaving" style={{ "--row": row - 1, "--col": col - 1 }}>
                <Tile kind={removal.kind} />
              </div>
            ))}
          </Fragment>
        )}
        {view.tilesLeft === 0 && (
          <div class="celebration">
            {CELEBRATION.slice(0, size.cols).map((kind, place) => (
              <div key={kind} style={{ "--place": place }}>
                <Tile kind={kind} />
              </div>
            ))}
          </div>
        )}
      </Field>
    </div>
  );
  const ratio = (size.cols + 2 * RING) / (size.rows * CELL_HEIGHT + 2 * RING);
  return (
    <Layout class={["tilelink", ...states.filter(Boolean)].join(" ")} board={field} ratio={ratio} stacked={ratio > 2}>
      {progress ?? <Progress session={session} />}
      <Panel controller={controller} zoomed={zoomed} focusBoard={focusBoard} />
    </Layout>
  );
}
