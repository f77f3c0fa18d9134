import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { Confirm } from "../dialogs/confirm.tsx";
import { PuzzleScreen } from "../screens/puzzle.tsx";
import type { Autosave } from "../session/autosave.ts";
import type { RunParts } from "../session/session.ts";
import { openDialog } from "../ui/dialog.tsx";
import { contestOfRun } from "./contest.ts";
import { t } from "./locales/index.ts";
import { RunResult } from "./result.tsx";
import type { Standing } from "./run.ts";
import type { CurrentStage } from "./stage.ts";

const StandingBefore = createContext<Standing<unknown>>({ results: [], choices: {} });

/** For a board within a run: how the run stood when this stage began. */
export const useStanding = <Result,>(): Standing<Result> => useContext(StandingBefore) as Standing<Result>;

function askToRestart(stage: CurrentStage): void {
  void openDialog(
    t.restart,
    <Confirm warning={t.restartWarning} action={t.restart} onConfirm={() => stage.restart()} />,
  );
}

export function partsOf(stage: CurrentStage): RunParts {
  const { run, name, before } = stage;
  return {
    seed: name.seed,
    place: () => `${run.words.place(before)} · ${run.words.title(name.choices)}`,
    contest: () => contestOfRun(stage),
    Actions: () => (
      <button type="button" onClick={() => askToRestart(stage)}>
        {t.restart}
      </button>
    ),
    Result: ({ isFresh }) => <RunResult stage={stage} isFresh={isFresh} />,
  };
}

export function RunScreen({ stage, autosave }: { stage: CurrentStage; autosave: Autosave }): VNode {
  useLayoutEffect(() => stage.watch(), [stage]);
  return (
    <StandingBefore.Provider value={stage.before}>
      <PuzzleScreen session={stage.session} autosave={autosave} />
    </StandingBefore.Provider>
  );
}
