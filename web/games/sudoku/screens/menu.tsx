import type { VNode } from "preact";
import { Switch } from "../../../shell/dialogs/menu.tsx";
import type { BoardProps } from "../../../shell/game.ts";
import { load } from "../../../shell/load.ts";
import { atScreen, hrefOf } from "../../../shell/puzzle-ref.ts";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { showsColours } from "../board/shapes.tsx";
import { isDigitFirst } from "../board/use-entry.tsx";
import { backToFirstMistake } from "../hint/mistakes.ts";
import { t } from "../locales/index.ts";
import type { Sudoku } from "../types.ts";
import { KindsField } from "./kinds-field.tsx";

export const fields = { variant: KindsField };

function openPaste(): void {
  const body = load(import("./paste.tsx")).then(({ Paste }) => <Paste />);
  void openDialog(t.paste, body);
}

export function Actions({ session }: BoardProps<Sudoku>): VNode {
  return (
    <>
      {session.isOpen && (
        <button type="button" onClick={() => backToFirstMistake(session)}>
          {t.toMistake}
        </button>
      )}
      <a href={hrefOf("/sudoku/school")}>{t.school}</a>
      <Switch label={t.digitFirst} value={isDigitFirst} />
      {session.view.cages.length === 0 && <Switch label={t.colours} value={showsColours} />}
    </>
  );
}

export function NewGameLinks({ link }: { link?: string }): VNode {
  return (
    <>
      <a href={hrefOf("/sudoku/school")}>{t.school}</a>
      <a href={hrefOf(atScreen(link ?? "/sudoku", "print"))}>{t.print}</a>
      <button type="button" onClick={openPaste}>
        {t.paste}
      </button>
    </>
  );
}
