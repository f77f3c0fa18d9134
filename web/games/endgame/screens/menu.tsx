import type { VNode } from "preact";
import { load } from "../../../shell/load.ts";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { t } from "../locales/index.ts";

function openTypeIn(): void {
  const body = load(import("./type-in.tsx")).then(({ TypeIn }) => <TypeIn />);
  void openDialog(t.typeIn, body);
}

export function NewGameLinks(): VNode {
  return (
    <button type="button" onClick={openTypeIn}>
      {t.typeIn}
    </button>
  );
}
