import type { Entry, GameTypes, Screen } from "../game.ts";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import { hasFragment, type Query, settingsOf, withQuery } from "../puzzle-ref.ts";
import { isBegun } from "../saves/format.ts";
import { readSave } from "../saves/saves.ts";
import { recallSave } from "../saves/upkeep.ts";
import { Autosave } from "../session/autosave.ts";
import { fetchPuzzle } from "../session/open.ts";
import { Session } from "../session/session.ts";
import { nameRun, type RunName, stageSeed } from "./link.ts";
import { SavedPlace, startOf } from "./place.ts";
import type { AnyRun, Run, Stage } from "./run.ts";
import { partsOf, RunScreen } from "./screen.tsx";
import { CurrentStage } from "./stage.ts";

/** A stage is saved like any puzzle, but under a key that is no game's link, so no list or record has it. */
function keyOf({ path, choices }: RunName, puzzleLink: string, tries: number, settings: Query): string {
  const own = Object.entries(choices).filter(([name]) => !(name in settings));
  return withQuery(`/stage${path}?${puzzleLink.split("?")[1]}`, { ...Object.fromEntries(own), try: tries });
}

/** A run that was removed, or could not be read, has left its stages behind. This finds a try that has none. */
async function freshTry(entry: Entry, name: RunName, puzzleLink: string, settings: Query): Promise<number> {
  for (let tries = 1; ; tries++) {
    // As a session adds its settings to its link.
    const key = withQuery(keyOf(name, puzzleLink, tries, settings), settings);
    await recallSave(key);
    const save = readSave(key);
    if (!save || !(save.outcome || isBegun(save, entry))) return tries;
  }
}

async function openRun(run: AnyRun, parameters: URLSearchParams, entry: Entry): Promise<Screen> {
  const name = nameRun(entry, run, parameters);
  await recallSave(name.link);
  const saved = new SavedPlace(run, name);
  const stored = saved.read();
  const stage = run.next(saved.standingAfter(stored?.played.slice(0, stored.at) ?? [])) as Stage;
  const puzzle = new URLSearchParams({ seed: stageSeed(name, stage.label), ...stage.options });
  const [game, first] = await fetchPuzzle(entry, puzzle);
  const settings = settingsOf(entry, new URLSearchParams(name.choices));
  const place = stored ?? startOf(await freshTry(entry, name, first.link, settings));

  const key = keyOf(name, first.link, place.tries, settings);
  const session = new Session(entry, { ...game, ...run.game }, { ...first, link: key }, settings);
  const autosave = new Autosave(session);
  await autosave.restore();
  if (saved.isDamaged) {
    saved.write(place);
    session.notice.value = { text: () => t.saveBackedUp };
  }
  const current = new CurrentStage(saved, place, stage.label, session);
  session.run = partsOf(current);
  const content = <RunScreen stage={current} autosave={autosave} />;
  if (!hasFragment(location.hash)) return { content, link: name.link };
  const { challengeScreen } = await load(import("../sharing/invitation.tsx"));
  const { notice } = session;
  return challengeScreen({ entry, contest: session.run.contest, content, isBegun: !!stored, notice }, location.hash);
}

/**
 * Makes a run into a screen for a game's entry, to be listed under the run's name.
 *
 * @example
 * export const { open, parameters } = defineRun<Tilelink, Level>({ name: "run", next, resultOf, … });
 */
export function defineRun<Types extends GameTypes, Result>(
  run: Run<Types, Result>,
): { open(parameters: URLSearchParams, entry: Entry): Promise<Screen>; parameters: string[] } {
  return {
    open: (parameters, entry) => openRun(run as unknown as AnyRun, parameters, entry),
    parameters: Object.keys(run.choices ?? {}),
  };
}
