import type { VNode } from "preact";
import { type Outcome, resultAt } from "../history/results.ts";
import { t } from "../locales/index.ts";
import { hrefOf, withoutSeed } from "../puzzle-ref.ts";
import { reopen } from "../router.ts";
import type { CurrentStage } from "../runs/stage.ts";
import type { Session } from "../session/session.ts";
import { statsOf } from "../session/stats.ts";
import type { Contest } from "../sharing/challenge.ts";
import { measureOf, resultInWords } from "../sharing/contest.ts";
import { playerHistory } from "../store/history.ts";
import { formatTime, namesOf, puzzleName, settingsInWords } from "../wording.ts";
import { Ending } from "./ending.tsx";
import { onwardLook, ShareResult, Standings } from "./standings.tsx";

/** The time and hints of a whole run. */
const factsOf = ({ seconds, hints, firstTry }: Outcome, { entry }: Session): string[] => [
  formatTime(seconds),
  t.hints(hints, namesOf(entry).hint),
  ...(firstTry ? [] : [t.playedAgain]),
];

/** A run as a contest. It carries no moves, so friends take it on trust. */
export function contestOfRun({ run, name, after, outcome }: CurrentStage, session: Session): Contest {
  const own = resultAt(playerHistory.value, name.link)?.outcome ?? null;
  const measure = { ...measureOf(session.entry), highScoreWins: true, scoreInWords: run.words.score };
  const isShown = after && own && outcome?.score === own.score && outcome.seconds === own.seconds;
  const lines = isShown
    ? [...run.words.summary(after), factsOf(own, session).join(" · ")]
    : own && [resultInWords(measure, own)];
  const title = [namesOf(session.entry).title, run.words.title(name.choices), puzzleName(name.seed)];
  title.push(...settingsInWords(session.game, session.settings));
  return { ...measure, link: name.link, title: title.join(" · "), lines: lines ?? [], own };
}

/** The card after each stage, and after the last the run's own ending. */
export function RunResult({
  current,
  session,
  isFresh,
}: {
  current: CurrentStage;
  session: Session;
  isFresh?: boolean;
}): VNode | null {
  const { run, after, outcome } = current;
  const status = outcome?.status ?? session.status;
  if (!after || status === "playing") return null;
  const contest = contestOfRun(current, session);
  const moveOn = (): void => {
    current.moveOn();
    reopen();
  };
  return (
    <Ending
      status={status}
      title={run.words.heading(after)}
      measure={outcome ? run.words.score(outcome.score) : undefined}
      facts={outcome ? factsOf(outcome, session) : statsOf(session)}
      isFresh={isFresh}
    >
      <run.Sheet session={session} {...after} />
      {outcome && <Standings contest={contest} />}
      <div class="buttons">
        {outcome && <ShareResult what={contest} />}
        {outcome ? (
          <a class={onwardLook(contest)} href={hrefOf(withoutSeed(contest.link))}>
            {t.newGame}
          </a>
        ) : (
          <button type="button" class="button primary" onClick={moveOn}>
            {run.words.next(after)}
          </button>
        )}
      </div>
    </Ending>
  );
}
