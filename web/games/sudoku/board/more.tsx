import type { VNode } from "preact";
import type { BoardProps } from "../../../shell/game.ts";
import { load } from "../../../shell/load.ts";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { backToFirstMistake } from "../hint/mistakes.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { showsColours } from "./shapes.tsx";

function toggleColours(): void {
  showsColours.value = !showsColours.value;
}

function openPaste(): void {
  const body = load(import("../screens/paste.tsx")).then(({ Paste }) => <Paste />);
  void openDialog(t.paste, body);
}

export function More({ session }: BoardProps<Sudoku>): VNode {
  return (
    <>
      {session.isOpen && (
        <button type="button" onClick={() => backToFirstMistake(session)}>
          {t.toMistake}
        </button>
      )}
      <button type="button" aria-pressed={showsColours.value} onClick={toggleColours}>
        {t.colours}
      </button>
      <a href={session.link.replace("?", "/print?")}>{t.print}</a>
      <button type="button" onClick={openPaste}>
        {t.paste}
      </button>
    </>
  );
}
