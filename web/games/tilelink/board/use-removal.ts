import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { GRAVITIES } from "../../../../worker/games/tilelink/rules/gravity.ts";
import { playPair, type Slide } from "../../../../worker/games/tilelink/rules/play-pair.ts";
import type { Point } from "../../../../worker/games/tilelink/schemas.ts";
import type { Session } from "../../../shell/session/session.ts";
import type { Tilelink } from "../types.ts";
import { cellIn, kindAt, pointsOf } from "./points.ts";

/** The style sheet turns off CSS animations by itself. Check this before animating from a script. */
const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The animation of a removed pair. The view has already changed, so it has no effect on the game. */
interface Removal {
  readonly kind: number;
  readonly path: readonly Point[];
  readonly slides: readonly Slide[];
}

const SLIDE_DELAY_MS = 170;
const PASS_MS = 190;
const REMOVAL_MS = SLIDE_DELAY_MS + 2 * PASS_MS;

/**
 * A tile belongs to its new cell at once, and is drawn on its way there, so a tap on it always means that tile.
 * Where tiles slide two ways, all go up or down first, and then sideways.
 */
function slide(box: HTMLElement | null, { from, to }: Slide, passes: number): Animation | undefined {
  const [down, across] = [0, 1].map((axis) => `${100 * (from[axis] - to[axis])}%`);
  const stops = [`${across} ${down}`, ...(passes > 1 ? [`${across} 0`] : []), "0 0"];
  const timing = { delay: SLIDE_DELAY_MS, duration: passes * PASS_MS, fill: "backwards" } as const;
  return cellIn(box, to)?.firstElementChild?.animate({ translate: stops, easing: "cubic-bezier(.5,0,.7,1)" }, timing);
}

/** The pair that was just removed, while its animation runs. Also slides the tiles. Undo and jumps are not animated. */
export function useRemoval(session: Session<Tilelink>, box: RefObject<HTMLElement | null>): Removal | null {
  const { view, shownMoves, options } = session;
  const drawn = useRef({ view, count: shownMoves.length });
  const finished = useSignal<Removal | null>(null);

  const removal = useMemo(() => {
    const before = drawn.current;
    drawn.current = { view, count: shownMoves.length };
    const move = shownMoves[before.count];
    if (shownMoves.length !== before.count + 1 || !view.path) return null;
    const taken = playPair(before.view, options.gravity, pointsOf(move));
    const kind = kindAt(before.view.board, view.path[0]);
    return taken.ok ? { kind, path: view.path, slides: taken.value.slides } : null;
  }, [view]);

  useLayoutEffect(() => {
    if (!removal) return;
    const passes = GRAVITIES[options.gravity].length;
    const slides = prefersReducedMotion() ? [] : removal.slides.map((tile) => slide(box.current, tile, passes));
    const timer = setTimeout(() => {
      finished.value = removal;
    }, REMOVAL_MS);
    return () => {
      clearTimeout(timer);
      for (const animation of slides) animation?.cancel();
    };
  }, [removal]);

  return removal === finished.value ? null : removal;
}
