import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { OtherControls } from "../controls/controls.tsx";
import { Stepper } from "../controls/stepper.tsx";
import type { GameEntry, Screen } from "../game.ts";
import { currentAt } from "../history/attempt.ts";
import { t } from "../locales/index.ts";
import { hrefOf } from "../puzzle-ref.ts";
import { openReplay } from "../session/open-replay.ts";
import type { Session } from "../session/session.ts";
import { t as sharing } from "../sharing/locales/index.ts";
import { markRevealed, playerHistory } from "../store/history.ts";
import { loadPuzzle } from "../store/load.ts";
import { PuzzleFrame } from "./puzzle.tsx";

interface ReplayProps {
  session: Session;
  /** True if the player knows the answer or has asked for it. Otherwise no move shows before they have said so. */
  asked: boolean;
  isSolution: boolean;
}

function ReplayScreen({ session, asked, isSolution }: ReplayProps): VNode {
  useLayoutEffect(() => () => session.sync.stop(), [session]);
  const watching = useSignal(asked);
  const watch = (): void => {
    watching.value = true;
  };
  useLayoutEffect(() => {
    if (watching.value) markRevealed([session]);
  }, [session, watching.value]);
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
          <p>{isSolution ? sharing.solutionOffer : sharing.replayOffer(session.timeline.value.steps.length - 1)}</p>
          <p class="muted">{sharing.replaySpoils}</p>
          <div class="buttons">
            <a class="button primary" href={hrefOf(session.link)}>
              {t.playYourself}
            </a>
            <button type="button" class="button" onClick={watch}>
              {sharing.watchReplay}
            </button>
          </div>
        </section>
      )}
    </PuzzleFrame>
  );
}

export async function replayScreen(
  entry: GameEntry,
  parameters: URLSearchParams,
  moves?: readonly string[],
): Promise<Screen> {
  const session = await openReplay(entry, parameters, moves);
  await loadPuzzle(session.subject);
  const { end, comeback } = currentAt(playerHistory.peek(), session.link) ?? {};
  // After Give up the player may want another try, so only the solution, which the page offers then, plays at once.
  const asked = Boolean((comeback ?? end)?.showsAnswer || (end && !moves));
  return { content: <ReplayScreen session={session} asked={asked} isSolution={!moves} /> };
}
