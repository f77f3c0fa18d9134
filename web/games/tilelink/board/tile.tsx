import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { PEN, pathsOf } from "../../../../worker/games/tilelink/picture/art.ts";

/** A board has hundreds of these and is drawn again on every tap, so each keeps its drawing. */
export function Tile({ kind }: { kind: number }): VNode {
  return useMemo(
    () => (
      <span class="tile">
        <svg viewBox="0 0 24 24" aria-hidden="true" {...PEN}>
          {pathsOf(kind).map((path, layer) => (
            <path key={layer} {...path} />
          ))}
        </svg>
      </span>
    ),
    [kind],
  );
}
