import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { Diagram } from "../board/diagram.tsx";
import { t } from "../locales/index.ts";
import { teaching } from "./locales/index.ts";
import type { Stage } from "./stages.tsx";
import "./stage-figure.css";

/** A step on a grid of its own, away from the board. */
export function StageFigure({ stages }: { stages: readonly Stage[] }): VNode {
  const at = useSignal(0);
  const stage = stages[at.value];
  return (
    <figure class="stage-figure">
      <Diagram {...stage.diagram()} label={t.grid} />
      <figcaption>
        {stages.length > 1 && (
          <div class="toolbar">
            <Tool
              bare
              repeats
              icon={ICONS.back}
              label={teaching.previous}
              disabled={at.value === 0}
              onClick={() => at.value--}
            />
            <b>{teaching.stepOf(at.value + 1, stages.length)}</b>
            <Tool
              bare
              repeats
              icon={ICONS.next}
              label={teaching.next}
              disabled={stage === stages.at(-1)}
              onClick={() => at.value++}
            />
          </div>
        )}
        <p aria-live="polite">{stage.content()}</p>
      </figcaption>
    </figure>
  );
}
