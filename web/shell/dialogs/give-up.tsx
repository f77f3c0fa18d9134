import type { VNode } from "preact";
import { t } from "../locales/index.ts";
import type { Session } from "../session/session.ts";
import { closeDialog } from "../ui/dialog.tsx";

export function GiveUp({ session }: { session: Session }): VNode {
  const giveUp = (): void => {
    closeDialog();
    session.giveUp();
  };
  return (
    <>
      <p>{t.giveUpWarning}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={closeDialog}>
          {t.keepPlaying}
        </button>
        <button type="button" class="button primary" onClick={giveUp}>
          {t.giveUp}
        </button>
      </div>
    </>
  );
}
