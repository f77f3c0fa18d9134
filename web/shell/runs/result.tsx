import type { VNode } from "preact";
import { Ending } from "../controls/ending.tsx";
import { t } from "../locales/index.ts";
import { hrefOf, withoutSeed } from "../puzzle-ref.ts";
import { statsOf } from "../session/stats.ts";
import { rivalsIn } from "../sharing/challenge.ts";
import { ShareResult, Standings } from "../sharing/standings.tsx";
import { contestOfRun, factsOf } from "./contest.ts";
import type { CurrentStage } from "./stage.ts";

function Finish({ stage }: { stage: CurrentStage }): VNode {
  const contest = contestOfRun(stage);
  // Among friends, the main button sends the result back.
  const look = rivalsIn(contest).length > 0 ? "button" : "button primary";
  return (
    <>
      <Standings contest={contest} />
      <div class="buttons">
        <ShareResult what={contest} />
        <a class={look} href={hrefOf(withoutSeed(contest.link))}>
          {t.newGame}
        </a>
      </div>
    </>
  );
}

/** The card after each stage, and after the last the run's own ending. */
export function RunResult({ stage, isFresh }: { stage: CurrentStage; isFresh?: boolean }): VNode | null {
  const { run, session, after, outcome } = stage;
  const status = outcome?.status ?? session.status;
  if (!after || status === "playing") return null;
  return (
    <Ending
      status={status}
      title={run.words.heading(after)}
      measure={outcome ? run.words.score(outcome.score) : undefined}
      facts={outcome ? factsOf(outcome, session) : statsOf(session)}
      isFresh={isFresh}
    >
      <run.Sheet session={session} {...after} />
      {outcome ? (
        <Finish stage={stage} />
      ) : (
        <div class="buttons">
          <button type="button" class="button primary" onClick={() => stage.moveOn()}>
            {run.words.next(after)}
          </button>
        </div>
      )}
    </Ending>
  );
}
