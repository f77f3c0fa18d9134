import type { VNode } from "preact";
import { Switch } from "../../../shell/dialogs/menu.tsx";
import type { BoardProps, FieldProps } from "../../../shell/game.ts";
import { load } from "../../../shell/load.ts";
import { atScreen, hrefOf, parametersOf, withQuery } from "../../../shell/puzzle-ref.ts";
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

const FORM_OPTIONS = ["level", "symmetry", "technique", "size", "variant"];

/** Print starts from the puzzle that the player is at, unless the form asks for another kind or level. */
function printLink(link: string | undefined, chosen: FieldProps["chosen"]): string {
  const isSame = link && FORM_OPTIONS.every((name) => parametersOf(link).get(name) === (chosen[name] ?? null));
  return isSame ? atScreen(link, "print") : withQuery("/sudoku/print", chosen);
}

export function NewGameLinks({ link, chosen }: { link?: string; chosen: FieldProps["chosen"] }): VNode {
  return (
    <>
      <a href={hrefOf("/sudoku/school")}>{t.school}</a>
      <a href={hrefOf(printLink(link, chosen))}>{t.print}</a>
      <button type="button" onClick={openPaste}>
        {t.paste}
      </button>
    </>
  );
}
