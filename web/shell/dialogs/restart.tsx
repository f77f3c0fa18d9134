import type { VNode } from "preact";
import { t } from "../locales/index.ts";
import type { Autosave } from "../session/autosave.ts";
import { closeDialog } from "../ui/dialog.tsx";

export function Restart({ autosave }: { autosave: Autosave }): VNode {
  const restart = (): void => {
    closeDialog();
    autosave.restart();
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
