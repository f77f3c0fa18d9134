import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Controls } from "../../../shell/controls/controls.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { t } from "../locales/index.ts";
import type { Player } from "./controller.ts";

const SHUFFLE = "M3 7h2c7 0 5 10 12 10h4M3 17h2c7 0 5-10 12-10h4m-3-3 3 3-3 3m0 4 3 3-3 3";
const ZOOM = "M10.5 3.5a7 7 0 1 0 .01 0M15.5 15.5 21 21M7.5 10.5h6m-3-3v6";

interface PanelProps {
  player: Player;
  zoomed: Signal<boolean> | null;
  /** Takes the focus from a button that is about to go. */
  focusBoard(): void;
}

/** The tools, and the ways out of a dead end. */
export function Panel({ player, zoomed, focusBoard }: PanelProps): VNode {
  const { session, outlook, isGoingBack } = player;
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
  const goBack = button(t.goBack, () => player.goBack());
  const action =
    outlook === "winnable"
      ? button(t.take, () => player.hint())
      : outlook && (
          <>
            {stuck && shufflesLeft > 0 && button(t.shuffle, () => player.shuffle(), true)}
            {goBack}
          </>
        );
  const zoom = zoomed && (
    <Tool
      icon={ZOOM}
      label={t.zoom}
      pressed={zoomed.value}
      onClick={() => {
        zoomed.value = !zoomed.value;
      }}
    />
  );
  const isLost = session.status === "lost" && session.isConfirmed && !session.isReplay;
  return (
    <div class="panel">
      {isLost && (
        <div class="notice refusal">
          <p role="status">{session.notice.value?.text() ?? t.lost}</p>
          {goBack}
        </div>
      )}
      <Controls
        session={session}
        onHint={() => player.hint()}
        prompt={stuck ? t.stuck : session.moves.length === 0 && t.prompt}
        action={!session.isWaiting && action}
      >
        <Tool
          icon={SHUFFLE}
          label={t.shuffleOf(shufflesLeft)}
          disabled={shufflesLeft === 0 || !session.isOpen}
          onClick={() => player.shuffle()}
        />
        {zoom}
      </Controls>
      {session.isReplay && zoom && <div class="toolbar">{zoom}</div>}
    </div>
  );
}
