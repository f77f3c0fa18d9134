import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { loadResultCard } from "../controls/controls.tsx";
import { contestOfRun, RunResult } from "../controls/run-result.tsx";
import type { GameEntry, GameTypes, Screen } from "../game.ts";
import { load } from "../load.ts";
import { hasFragment, settingsOf } from "../puzzle-ref.ts";
import { address, reopen } from "../router.ts";
import { nameRun, stageSeed } from "../runs/link.ts";
import type { AnyRun, Run, Standing } from "../runs/run.ts";
import { CurrentStage, subjectOf } from "../runs/stage.ts";
import { Autosave, loadAttempts, setAside } from "../session/autosave.ts";
import { fetchPuzzle } from "../session/open.ts";
import { Session } from "../session/session.ts";
import { PuzzleScreen, withoutMoves } from "./puzzle.tsx";

const StandingBefore = createContext<Standing<unknown>>({ results: [], choices: {} });

/** For a board within a run: how the run stood when this stage began. */
export const useStanding = <Result,>(): Standing<Result> => useContext(StandingBefore) as Standing<Result>;

function RunScreen({
  current,
  session,
  autosave,
}: {
  current: CurrentStage;
  session: Session;
  autosave: Autosave;
}): VNode {
  useLayoutEffect(() => current.watch(session), [current, session]);
  return (
    <StandingBefore.Provider value={current.before}>
      <PuzzleScreen session={session} autosave={autosave} />
    </StandingBefore.Provider>
  );
}

async function openRun(run: AnyRun, parameters: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const name = nameRun(entry, run, parameters);
  await loadAttempts(subjectOf(name), parameters.get("attempt"));
  const current = new CurrentStage(run, name);
  const { attempt, stage, before } = current;
  const [game, first] = await fetchPuzzle(
    entry,
    new URLSearchParams({ seed: stageSeed(name, stage.label), ...stage.options }),
  );
  const session = new Session(
    entry,
    { ...game, ...run.game },
    first,
    settingsOf(entry, new URLSearchParams(name.choices)),
  );
  const autosave = new Autosave(session, [attempt.origin, attempt.migrated?.stages]);
  await autosave.restore();
  if (current.isDamaged) setAside(attempt, session);
  const restart = (): void => {
    current.restart();
    reopen();
  };
  const contest = (): ReturnType<typeof contestOfRun> => contestOfRun(current, session);
  session.run = {
    seed: name.seed,
    place: () => `${run.words.place(before)} · ${run.words.title(name.choices)}`,
    contest,
    restart,
    Result: ({ isFresh }) => <RunResult current={current} session={session} isFresh={isFresh} />,
  };
  if (session.status !== "playing") await loadResultCard(session);
  const content = (await withoutMoves(attempt, session, restart)) ?? (
    <RunScreen current={current} session={session} autosave={autosave} />
  );
  const { hash } = address.peek();
  if (!hasFragment(hash)) return { content, link: name.link };
  const { challengeScreen } = await load(import("./invitation.tsx"));
  return challengeScreen({ session, contest, content, attempt }, hash);
}

/**
 * Makes a run into a screen for a game's entry, to be listed under the run's name.
 *
 * @example
 * export const { open, parameters } = defineRun<Tilelink, Level>({ name: "run", next, resultOf, … });
 */
export function defineRun<Types extends GameTypes, Result>(
  run: Run<Types, Result>,
): { open(parameters: URLSearchParams, entry: GameEntry): Promise<Screen>; parameters: string[] } {
  return {
    open: (parameters, entry) => openRun(run as unknown as AnyRun, parameters, entry),
    parameters: Object.keys(run.choices ?? {}),
  };
}
