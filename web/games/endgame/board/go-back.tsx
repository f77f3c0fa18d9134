import type { VNode } from "preact";
import { playInWords } from "../../../cards/wording.ts";
import { explain } from "../../../shell/wording.ts";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";

/** Undoes the move that threw the win away, and all after it. */
async function goBack({ session }: Props): Promise<void> {
  const { moves, hint, notice } = session;
  try {
    // A game that is over has no hint, so the one before its last move is asked for.
    const { outlook, reason } = hint.value ?? (await session.hintAfter(moves.slice(0, -1)));
    if (session.moves !== moves) return;
    const mistake = outlook === "dead_end" ? Number(reason.args.moveIndex) : moves.length - 1;
    // The button is about to be removed, so the focus moves first.
    document.querySelector("h1")?.focus({ preventScroll: true });
    session.rewind(mistake);
    notice.value = { text: () => t.wentBack(moves[mistake] === "pass" ? null : playInWords(moves[mistake])) };
  } catch (error) {
    notice.value = { text: () => explain(error, session.game.locale), isRefusal: true };
  }
}

/** Beside a hint the label is short, since the hint already names the move. */
export function GoBack(props: Props): VNode {
  return (
    <button type="button" class="button" onClick={() => goBack(props)}>
      {props.session.hint.value ? t.back : t.goBack}
    </button>
  );
}
