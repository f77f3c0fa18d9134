import type { VNode } from "preact";
import type { Session } from "../../../shell/session/session.ts";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import type { Sudoku } from "../types.ts";
import { teaching } from "./locales/index.ts";
import { stepsOf } from "./solution.ts";
import { StageFigure } from "./stage-figure.tsx";
import { stagesOf } from "./stages.tsx";
import { WithTerms } from "./terms.tsx";

/** How many techniques the line under the result names. */
const NAMED = 3;

/** What a finished puzzle needed, and the way to its hardest step. */
export async function reviewOf(session: Session<Sudoku>): Promise<() => VNode> {
  const { steps, isTooDeep } = await stepsOf(session);
  const [{ hint, situation, step: hardest }] = steps;
  const stages = stagesOf(hint, situation).filter(({ step }) => step === hint.steps.indexOf(hardest));
  const names = (): string[] => [...new Set(steps.map(({ step }) => teaching.techniques[step.technique].name))];
  const showHardest = (): Promise<void> =>
    openDialog(
      teaching.hardest,
      <>
        <StageFigure stages={stages} />
        <p class="muted">
          <WithTerms text={teaching.needed(names(), 0) + (isTooDeep ? teaching.beyondHints : "")} />
        </p>
      </>,
    );
  return () => (
    <div class="sudoku-review">
      <p>
        <WithTerms text={teaching.needed(names().slice(0, NAMED), Math.max(names().length - NAMED, 0))} />
      </p>
      <button type="button" class="button" onClick={showHardest}>
        {teaching.hardest}
      </button>
    </div>
  );
}
