import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { countTiles } from "../../../../worker/games/tilelink/rules/layouts.ts";
import { playPair } from "../../../../worker/games/tilelink/rules/play-pair.ts";
import type { BoardProps } from "../../../shell/game.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { Layout } from "../../../shell/ui/layout.tsx";
import { t } from "../locales/index.ts";
import type { Tilelink } from "../types.ts";
import { Controller } from "./controller.ts";
import { Arrows, Direction } from "./direction.tsx";
import { Field, PathLine, Tile } from "./field.tsx";
import { Grid } from "./grid.tsx";
import { Panel } from "./panel.tsx";
import { cellIn, sizeOf } from "./points.ts";
import { centreOn, ratioOf, useFit } from "./use-fit.ts";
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
  const removal = useRemoval(session, box);
  const { cursor, hinted } = controller;
  const targets = session.isReplay ? (view.path ?? []) : hinted;
  const { cell, ratio, zoom } = useFit(box, size, targets, session.isReplay);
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

  // A hint or a replay's move may lie out of sight. A change of size with neither goes to the cell last touched.
  useLayoutEffect(() => {
    if (box.current && targets.length > 0) centreOn(box.current, targets);
  }, [String(targets)]);
  useLayoutEffect(() => {
    if (box.current) centreOn(box.current, targets.length > 0 ? targets : [cursor.value]);
  }, [cell]);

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
  return (
    <Layout
      class={["tilelink", ...states.filter(Boolean)].join(" ")}
      board={field}
      ratio={ratio}
      stacked={ratioOf(size) > 2}
    >
      {progress ?? <Progress session={session} />}
      <Panel controller={controller} zoom={zoom} focusBoard={focusBoard} />
    </Layout>
  );
}
