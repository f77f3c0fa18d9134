import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { chosenOptions, openNewGame, openRestart, openShare } from "../dialogs/open.tsx";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import type { Autosave } from "../session/autosave.ts";
import type { Session } from "../session/session.ts";
import { openDialog } from "../ui/dialog.tsx";
import { Frame } from "../ui/frame.tsx";
import { ICONS } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import { formatTime, namesOf, puzzleName } from "../wording.ts";

/** A component of its own, so that a tick draws nothing else again. */
function Clock({ session }: { session: Session }): VNode {
  return (
    <span class="clock" role="timer" aria-label={t.time}>
      {formatTime(session.seconds.value)}
    </span>
  );
}

async function rulesOf({ game }: Session): Promise<VNode> {
  const { HowToPlay } = await load(game.howToPlay());
  return (
    <div class="how-to-play">
      <HowToPlay />
    </div>
  );
}

export function PuzzleFrame({ session, children }: { session: Session; children: ComponentChildren }): VNode {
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

export function PuzzleScreen({ session, autosave }: { session: Session; autosave: Autosave }): VNode {
  useLayoutEffect(() => autosave.start(), [autosave]);
  useLayoutEffect(() => () => session.sync.stop(), [session]);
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
        <button type="button" onClick={() => openRestart(autosave)}>
          {t.restart}
        </button>
      </div>
      <p class="error" role="alert">
        {autosave.failing.value && t.notSaved}
      </p>
      <p class="toast" role="alert">
        {session.sync.failing.value && t.retrying}
      </p>
    </PuzzleFrame>
  );
}
