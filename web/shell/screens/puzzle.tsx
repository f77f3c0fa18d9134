import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { chosenOptions, openNewGame, openShare } from "../dialogs/open.tsx";
import { loadMessages } from "../language/language.ts";
import { formatTime, namesOf, t } from "../language/messages.ts";
import { puzzleName } from "../naming.ts";
import type { Keeper } from "../session/keeper.ts";
import type { Session } from "../session/session.ts";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { Frame } from "../ui/frame.tsx";
import { ICONS } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";

/** A component of its own, so that a tick draws nothing else again. */
function Clock({ session }: { session: Session }): VNode {
  return (
    <span class="clock" role="timer" aria-label={t.time}>
      {formatTime(session.seconds.value)}
    </span>
  );
}

async function rulesOf({ game: { HowToPlay } }: Session): Promise<VNode> {
  const Rules = "load" in HowToPlay ? await HowToPlay.load() : HowToPlay;
  await loadMessages();
  return (
    <div class="how-to-play">
      <Rules />
    </div>
  );
}

function PuzzleFrame({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  const { entry, game, options, seed, isReplay } = session;
  const subtitle = (
    <>
      {isReplay ? <span>{t.replay}</span> : <Clock session={session} />}
      <span>{[game.variant(options), puzzleName(seed)].filter(Boolean).join(" · ")}</span>
    </>
  );
  const tools = (
    <>
      <Tool bare icon={ICONS.help} label={t.howToPlay} onClick={() => openDialog(t.howToPlay, rulesOf(session))} />
      <Tool bare icon={ICONS.share} label={t.share} onClick={() => openShare(session)} />
      <Tool bare icon={ICONS.plus} label={t.newGame} onClick={() => openNewGame(entry, chosenOptions(session))} />
    </>
  );
  return (
    <Frame title={namesOf(entry).title} subtitle={subtitle} tools={tools} hue={entry.hue}>
      {children}
    </Frame>
  );
}

function Restart({ keeper }: { keeper: Keeper }): VNode {
  const restart = (): void => {
    closeDialog();
    keeper.restart();
  };
  return (
    <>
      <p>{t.restartWarning}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={closeDialog}>
          {t.keepPlaying}
        </button>
        <button type="button" class="button primary" onClick={restart}>
          {t.restart}
        </button>
      </div>
    </>
  );
}

export function PuzzleScreen({ session, keeper }: { session: Session; keeper: Keeper }): VNode {
  useLayoutEffect(() => keeper.start(), [keeper]);
  useLayoutEffect(() => () => session.courier.stop(), [session]);
  const { Board, More, showsSolution } = session.game;
  const countAsHint = (): void => {
    if (session.status === "playing") session.hintsUsed.value++;
  };
  return (
    <PuzzleFrame session={session}>
      <Board session={session} />
      <div class="links">
        {More && <More session={session} />}
        {showsSolution && (
          <a href={`${session.link}&show=solution`} onClick={countAsHint}>
            {t.watchSolution}
          </a>
        )}
        <button type="button" onClick={() => openDialog(t.restart, <Restart keeper={keeper} />)}>
          {t.restart}
        </button>
      </div>
      <p class="fault" role="alert">
        {keeper.failing.value && t.notSaved}
      </p>
      <p class="toast" role="alert">
        {session.courier.failing.value && t.retrying}
      </p>
    </PuzzleFrame>
  );
}

/** `asked` is set when the player chose to watch. Otherwise no move shows before they have said so. */
export function ReplayScreen({ session, asked }: { session: Session; asked: boolean }): VNode {
  useLayoutEffect(() => () => session.courier.stop(), [session]);
  const watching = useSignal(asked);
  const watch = (): void => {
    watching.value = true;
  };
  const { Board } = session.game;
  return (
    <PuzzleFrame session={session}>
      {watching.value ? (
        <>
          <Board session={session} />
          <div class="links">
            <a href={session.link}>{t.playYourself}</a>
          </div>
        </>
      ) : (
        <section class="card message">
          <h2>{t.replay}</h2>
          <p>{t.replayOffer(session.timeline.value.stops.length - 1)}</p>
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
