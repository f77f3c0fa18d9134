import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dailyDate, today } from "../calendar.ts";
import { Frame } from "../controls/frame.tsx";
import { chosenOptions, openNewGame, openRules, openShare } from "../dialogs/open.tsx";
import { isEmbedded, isWebKit, reportEnding } from "../embedded.ts";
import type { Attempt } from "../history/attempt.ts";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import type { Autosave } from "../session/autosave.ts";
import type { Session } from "../session/session.ts";
import { showsClock } from "../settings.ts";
import { isUnsaved } from "../store/history.ts";
import { loadHistory } from "../store/load.ts";
import { closeDialog, isDialogOpen, openDialog } from "../ui/dialog.tsx";
import { ICONS, Icon } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import { formatTime, namesOf, puzzleName } from "../wording.ts";

function pause(): void {
  const resume = (
    <button type="button" class="button primary" onClick={closeDialog}>
      {t.progress.playing}
    </button>
  );
  void openDialog(t.paused, resume);
}

/** A component of its own, so that a tick draws nothing else again. */
function Clock({ session }: { session: Session }): VNode {
  const isOver = session.status !== "playing";
  return (
    <button
      type="button"
      class="tool bare clock"
      title={t.pause}
      aria-disabled={isOver}
      onClick={() => isOver || pause()}
    >
      <span class="visually-hidden">{t.pause} </span>
      {showsClock.value ? <time role="timer">{formatTime(session.seconds.value)}</time> : <Icon path={ICONS.pause} />}
    </button>
  );
}

interface PuzzleFrameProps {
  session: Session;
  /** A replay has none. */
  autosave?: Autosave;
  children: ComponentChildren;
}

export function PuzzleFrame({ session, autosave, children }: PuzzleFrameProps): VNode {
  const { entry, game, options, seed, link, isReplay } = session;
  // The seed comes before the options, so that a narrow bar cuts it last.
  const subtitle =
    session.run?.place() ?? [isReplay && t.replay, puzzleName(seed), game.variant(options)].filter(Boolean).join(" · ");
  const newGame = (): void => openNewGame(entry, chosenOptions(session), link);
  const tools = (
    <>
      {!isReplay && <Clock session={session} />}
      <Tool bare class="roomy" icon={ICONS.help} label={t.howToPlay} onClick={() => openRules(session)} />
      <Tool bare class="roomy" icon={ICONS.plus} label={t.newGame} onClick={newGame} />
      <Tool bare class="optional" icon={ICONS.share} label={t.share} onClick={() => openShare(session)} />
    </>
  );
  return (
    <Frame title={namesOf(entry).title} subtitle={subtitle} tools={tools} hue={entry.hue} game={{ session, autosave }}>
      {children}
    </Frame>
  );
}

const OTHER_DAY = { text: () => t.otherDay };

/** A daily counts towards the streak only if it is begun on its own day, which may come or go while the tab is open. */
function useOtherDayNotice({ seed, attempt, status, notice }: Session): void {
  const date = dailyDate(seed);
  const isOtherDay = date !== null && date !== (attempt.value?.began?.on ?? today.value) && status === "playing";
  useLayoutEffect(() => {
    if (isOtherDay) notice.value ??= OTHER_DAY;
    else if (notice.value === OTHER_DAY) notice.value = null;
  }, [isOtherDay, notice]);
}

/** The screen in the board's place, if the attempt has ended and its moves are not in this browser. */
export async function withoutMoves(
  attempt: Attempt | undefined,
  session: Session,
  restart: () => void,
): Promise<VNode | undefined> {
  if (!attempt?.end || attempt.board) return undefined;
  const [{ FinishedScreen }] = await Promise.all([load(import("./finished.tsx")), loadHistory()]);
  return <FinishedScreen session={session} origin={attempt.origin} restart={restart} />;
}

async function offerOwnTab(session: Session): Promise<void> {
  const { OwnTab } = await load(import("../sharing/own-tab.tsx"));
  session.notice.value ??= { text: () => "", content: () => <OwnTab session={session} /> };
}

export function PuzzleScreen({ session, autosave }: { session: Session; autosave: Autosave }): VNode {
  useLayoutEffect(() => autosave.start(() => isDialogOpen.value), [autosave]);
  useOtherDayNotice(session);
  useLayoutEffect(() => () => session.sync.stop(), [session]);
  useLayoutEffect(() => {
    if (isEmbedded && isWebKit && !session.run) offerOwnTab(session).catch(() => {});
    return isEmbedded ? reportEnding(session) : undefined;
  }, [session]);
  const warning = session.sync.failing.value ? t.retrying : isUnsaved.value && t.notSaved;
  const { Board } = session.game;
  return (
    <PuzzleFrame session={session} autosave={autosave}>
      <Board session={session} />
      <p class={warning === t.notSaved ? "toast brief" : "toast"} role="alert">
        {warning}
      </p>
    </PuzzleFrame>
  );
}
