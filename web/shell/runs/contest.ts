import { t } from "../locales/index.ts";
import type { Outcome } from "../saves/format.ts";
import { readSave } from "../saves/saves.ts";
import type { Session } from "../session/session.ts";
import type { Contest } from "../sharing/challenge.ts";
import { measureOf, resultInWords } from "../sharing/contest.ts";
import { formatTime, namesOf, puzzleName, settingsInWords } from "../wording.ts";
import type { CurrentStage } from "./stage.ts";

/** The time and hints of a whole run. */
export const factsOf = ({ seconds, hints, firstTry }: Outcome, { entry }: Session): string[] => [
  formatTime(seconds),
  t.hints(hints, namesOf(entry).hint),
  ...(firstTry ? [] : [t.playedAgain]),
];

/** A run as a contest. What counts is how it first ended. It carries no moves, so friends take it on trust. */
export function contestOfRun({ run, name, session, after, outcome }: CurrentStage): Contest {
  const own = readSave(name.link)?.outcome ?? outcome;
  const measure = { ...measureOf(session.entry), highScoreWins: true, scoreInWords: run.words.score };
  const isShown = after && own && outcome?.score === own.score && outcome.seconds === own.seconds;
  const lines = isShown
    ? [...run.words.summary(after), factsOf(own, session).join(" · ")]
    : own
      ? [resultInWords(measure, own)]
      : [];
  const title = [namesOf(session.entry).title, run.words.title(name.choices), puzzleName(name.seed)];
  return {
    ...measure,
    link: name.link,
    title: [...title, ...settingsInWords(session.game, session.settings)].join(" · "),
    lines,
    own,
  };
}
