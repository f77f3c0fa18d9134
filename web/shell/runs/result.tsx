import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { ShareResult, Standings } from "../sharing/standings.tsx";
import { contestOfRun, factsOf } from "./contest.ts";
import type { CurrentStage } from "./stage.ts";

/** The card after each stage. It takes the focus, since the keys that were in use have gone. */
export function RunResult({ stage }: { stage: CurrentStage }): VNode | null {
  const { run, name, session, after, outcome } = stage;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [after === null]);
  if (!after) return null;
  return (
    <section
      ref={card}
      class={`card result ${outcome?.status ?? session.status}`}
      tabIndex={-1}
      aria-labelledby="outcome"
    >
      <h2 id="outcome">{run.words.heading(after)}</h2>
      <run.Sheet session={session} {...after} />
      {outcome && <p>{factsOf(outcome, session).join(" · ")}</p>}
      {outcome && <Standings contest={contestOfRun(stage)} />}
      <div class="buttons">
        {outcome ? (
          <>
            <ShareResult what={contestOfRun(stage)} />
            <a class="button primary" href={name.link.replace(/seed=[^&]*&/, "")}>
              {t.newGame}
            </a>
          </>
        ) : (
          <button type="button" class="button primary" onClick={() => stage.moveOn()}>
            {run.words.next(after)}
          </button>
        )}
      </div>
    </section>
  );
}
