import type { VNode } from "preact";
import { words } from "../language/later-messages.ts";
import type { Keeper } from "../session/autosave.ts";
import { closeDialog } from "../ui/dialog.tsx";
import { t } from "../wording.ts";

export function Restart({ keeper }: { keeper: Keeper }): VNode {
  const restart = (): void => {
    closeDialog();
    keeper.restart();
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
