import type { VNode } from "preact";
import type { BoardProps } from "../../../shell/game.ts";
import { closeDialog } from "../../../shell/ui/dialog.tsx";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { fillIn } from "./edit.ts";

export function ReplaceNotes({ session }: BoardProps<Sudoku>): VNode {
  const replace = (): void => {
    closeDialog();
    fillIn(session);
  };
  return (
    <>
      <p>{t.replaceWarning}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={closeDialog}>
          {t.keepNotes}
        </button>
        <button type="button" class="button primary" onClick={replace}>
          {t.replaceNotes}
        </button>
      </div>
    </>
  );
}
