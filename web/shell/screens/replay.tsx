import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { OtherControls } from "../controls/controls.tsx";
import { Stepper } from "../controls/stepper.tsx";
import type { Entry, Screen } from "../game.ts";
import { t } from "../locales/index.ts";
import { openReplay } from "../session/open-replay.ts";
import type { Session } from "../session/session.ts";
import { PuzzleFrame } from "./puzzle.tsx";

/** `asked` is set when the player chose to watch. Otherwise no move shows before they have said so. */
function ReplayScreen({ session, asked }: { session: Session; asked: boolean }): VNode {
  useLayoutEffect(() => () => session.sync.stop(), [session]);
  const watching = useSignal(asked);
  const watch = (): void => {
    watching.value = true;
  };
  // The button that was pressed has gone. On the slider, the arrow keys step through the game.
  useLayoutEffect(() => {
    if (!asked) document.querySelector<HTMLElement>(".stepper input")?.focus({ preventScroll: true });
  }, [asked, watching.value]);
  const { Board } = session.game;
  return (
    <PuzzleFrame session={session}>
      {watching.value ? (
        <OtherControls value={Stepper}>
          <Board session={session} />
        </OtherControls>
      ) : (
        <section class="card message">
          <h2>{t.replay}</h2>
          <p>{t.replayOffer(session.timeline.value.steps.length - 1)}</p>
          <p class="muted">{t.replaySpoils}</p>
          <div class="buttons">
            <a class="button primary" href={session.link}>
              {t.playYourself}
            </a>
            <button type="button" class="button" onClick={watch}>
              {t.watchReplay}
            </button>
          </div>
        </section>
      )}
    </PuzzleFrame>
  );
}

export async function replayScreen(
  entry: Entry,
  parameters: URLSearchParams,
  moves?: readonly string[],
): Promise<Screen> {
  return { content: <ReplayScreen session={await openReplay(entry, parameters, moves)} asked={!moves} /> };
}
