import type { VNode } from "preact";
import { Controls } from "../../../shell/controls/controls.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { t } from "../locales/index.ts";
import type { Controller } from "./controller.ts";
import type { Zoom } from "./use-fit.ts";

const SHUFFLE = "M3 7h2c7 0 5 10 12 10h4M3 17h2c7 0 5-10 12-10h4m-3-3 3 3-3 3m0 4 3 3-3 3";
const ZOOM = "M10.5 3.5a7 7 0 1 0 .01 0M15.5 15.5 21 21M7.5 10.5h6m-3-3v6";

interface PanelProps {
  controller: Controller;
  zoom: Zoom | null;
  /** Moves the focus from a button that is about to be removed. */
  focusBoard(): void;
}

/** The tools, and the ways out of a dead end. */
export function Panel({ controller, zoom, focusBoard }: PanelProps): VNode {
  const { session, outlook, isGoingBack } = controller;
  const { stuck, shufflesLeft } = session.view;
  const button = (label: string, act: () => unknown, isPrimary = false): VNode => (
    <button
      type="button"
      class={isPrimary ? "button primary" : "button"}
      aria-disabled={isGoingBack.value}
      onClick={() => {
        focusBoard();
        act();
      }}
    >
      {label}
    </button>
  );
  const { canUndo } = session.game;
  const goBack = canUndo && button(t.goBack, () => controller.goBack());
  const action =
    outlook === "winnable"
      ? button(t.take, () => controller.hint(true))
      : outlook && (
          <div class="ways-out">
            {outlook === "dead_end" && shufflesLeft > 0 && button(t.shuffle, () => controller.shuffle(), true)}
            {goBack}
          </div>
        );
  const zoomTool = zoom && <Tool icon={ZOOM} label={t.zoom} pressed={zoom.isOn} onClick={zoom.toggle} />;
  const isLost =
    canUndo && session.status === "lost" && session.isConfirmed && !session.isReplay && !session.gaveUp.value;
  return (
    <>
      {isLost && (
        <div class="notice refusal">
          <p role="status">{session.notice.value?.text() ?? t.lost}</p>
          {goBack}
        </div>
      )}
      <Controls
        session={session}
        onHint={(byKey) => controller.hint(byKey)}
        prompt={stuck ? t.stuck : session.moves.length === 0 && t.prompt}
        action={!session.isWaiting && action}
      >
        <Tool
          icon={SHUFFLE}
          label={t.shuffleOf(shufflesLeft)}
          disabled={shufflesLeft === 0 || !session.isOpen}
          onClick={() => controller.shuffle()}
        />
        {zoomTool}
      </Controls>
      {session.isReplay && zoom && <div class="toolbar">{zoomTool}</div>}
    </>
  );
}
