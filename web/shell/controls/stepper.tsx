import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../locales/index.ts";
import { hrefOf } from "../puzzle-ref.ts";
import type { Session } from "../session/session.ts";
import { t as sharing } from "../sharing/locales/index.ts";
import { isDialogOpen } from "../ui/dialog.tsx";
import { ICONS } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import "./stepper.css";

const PAUSE_MS = 700;
const MS_PER_CHARACTER = 45;

/** Steps through a replay, by hand or by itself. */
export function Stepper({ session, busy }: { session: Session; busy?: boolean }): VNode {
  const { steps, at } = session.timeline.value;
  const last = steps.length - 1;
  const wanted = useSignal(true);
  const running = wanted.value && at < last;
  const due = running && !busy && !isDialogOpen.value && !session.isWaiting;
  const { moves, notice } = steps[at];
  const pause = notice ? 2 * PAUSE_MS + MS_PER_CHARACTER * notice.text().length : PAUSE_MS;
  const progress = sharing.moveOf(moves.length, steps[last].moves.length);
  useEffect(() => {
    const timer = due ? setTimeout(() => session.goTo(at + 1), pause) : undefined;
    return () => clearTimeout(timer);
  }, [session, due, at, pause]);

  const jump = (step: number): void => {
    wanted.value = false;
    session.goTo(step);
  };
  const toggle = (): void => {
    wanted.value = !running;
    if (at === last) session.goTo(0);
  };
  return (
    <div class="controls stepper">
      {notice && (
        <div class="notice advice">
          <p role="status">{notice.content?.() ?? notice.text()}</p>
        </div>
      )}
      <div class="toolbar">
        <Tool repeats icon={ICONS.back} label={sharing.previousMove} disabled={at === 0} onClick={() => jump(at - 1)} />
        <Tool icon={running ? ICONS.pause : ICONS.play} label={running ? t.pause : sharing.autoplay} onClick={toggle} />
        <Tool repeats icon={ICONS.next} label={sharing.nextMove} disabled={at === last} onClick={() => jump(at + 1)} />
      </div>
      <input
        type="range"
        max={last}
        value={at}
        aria-label={t.replay}
        aria-valuetext={progress}
        onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber)}
      />
      <p class="muted">
        {progress} · <a href={hrefOf(session.link)}>{t.playYourself}</a>
      </p>
    </div>
  );
}
