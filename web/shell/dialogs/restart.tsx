import type { VNode } from "preact";
import { words } from "../language/later-messages.ts";
import type { Autosave } from "../session/autosave.ts";
import { closeDialog } from "../ui/dialog.tsx";
import { t } from "../wording.ts";

export function Restart({ autosave }: { autosave: Autosave }): VNode {
  const restart = (): void => {
    closeDialog();
    autosave.restart();
  };
  return (
    <>
      <p>{words.restartWarning}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={closeDialog}>
          {words.keepPlaying}
        </button>
        <button type="button" class="button primary" onClick={restart}>
          {t.restart}
        </button>
      </div>
    </>
  );
}
