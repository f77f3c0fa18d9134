import type { VNode } from "preact";
import { closeDialog } from "../ui/dialog.tsx";
import { t } from "./locales/index.ts";

interface ConfirmProps {
  warning: string;
  /** The labels of the button that goes ahead, and of the one that does not. */
  action: string;
  cancel?: string;
  onConfirm(): void;
}

/** The body of a dialog that asks before something is lost. */
export function Confirm({ warning, action, cancel = t.keepPlaying, onConfirm }: ConfirmProps): VNode {
  const confirm = (): void => {
    closeDialog();
    onConfirm();
  };
  return (
    <>
      <p>{warning}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={closeDialog}>
          {cancel}
        </button>
        <button type="button" class="button primary" onClick={confirm}>
          {action}
        </button>
      </div>
    </>
  );
}
