import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Card, spell, tally } from "../../../../worker/cards/cards.ts";
import { cardsOf, heldBy } from "../../../../worker/games/endgame/picture/table.ts";
import { combinationOf, judge } from "../../../../worker/games/endgame/rules/judge.ts";
import { PASS } from "../../../../worker/games/endgame/rules/notation.ts";
import type { View } from "../../../../worker/games/endgame/schemas.ts";
import { focusCard, Hand, ShownHand } from "../../../cards/hand.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { playLabel } from "../../../cards/wording.ts";
import { Controls } from "../../../shell/controls/controls.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { t } from "../locales/index.ts";
import type { Props } from "../types.ts";
import { GoBack } from "./go-back.tsx";
import { usePacedView } from "./pace.ts";
import { Table } from "./table.tsx";
import "./board.css";

function promptFor({ legal, previous, history }: View): string {
  if (legal.length === 0) return "";
  if (!previous) return history.length === 0 ? t.goal : cardText.yourLead;
  return legal.length === 1 ? cardText.onlyPass : t.yourTurn(cardText.types[combinationOf(previous).type]);
}

export function Board({ session }: Props): VNode {
  const view = usePacedView(session);
  const hand = heldBy("player", view);
  const selected = useSignal<readonly Card[]>([]);
  const selection = (): string => spell(tally(selected.value));
  const hint = session.hint.value;

  useLayoutEffect(() => {
    selected.value = [];
  }, [selected, session.moves]);
  // A new selection clears the refusal of the last one.
  useSignalEffect(() => {
    if (selected.value.length > 0 && session.notice.peek()?.isRefusal) session.notice.value = null;
  });

  // A second tap can come before the next render, so this checks that the view is still the session's.
  const send = (move: string): void => {
    if (move && view === session.view && view.legal.length > 0) session.play(move);
  };
  useKeys((event) => {
    const key = plainKey(event);
    if (event.repeat) return key === "enter";
    if (key === "p") send(PASS);
    else if (key === "enter") send(selection());
    else return false;
    return true;
  });

  /** Selects the hint's cards, and puts the focus where Enter makes the move. */
  const showHint = async (): Promise<void> => {
    const { move, outlook } = (await session.askHint()) ?? {};
    if (!move || outlook !== "winnable") return;
    selected.value = move === PASS ? [] : cardsOf(move, "player");
    if (move === PASS) document.querySelector<HTMLElement>("[data-move=pass]")?.focus({ preventScroll: true });
    else focusCard(selected.value[0]);
  };

  const busy = view !== session.view || (session.status === "playing" && view.legal.length === 0);
  const shouldPass = hint?.outlook === "winnable" ? hint.move === PASS : String(view.legal) === PASS;
  const keys = (
    <>
      <Hand cards={hand} legal={view.legal} selected={selected} />
      <div class="actions">
        <button
          type="button"
          class={shouldPass ? "button primary" : "button"}
          data-move={PASS}
          aria-disabled={!view.legal.includes(PASS)}
          onClick={() => send(PASS)}
        >
          {cardText.pass}
        </button>
        <button
          type="button"
          class="button primary play"
          aria-live="polite"
          aria-disabled={busy || !selection() || !judge(view, selection()).ok}
          onClick={() => send(selection())}
        >
          {playLabel(selected.value, busy ? undefined : (view.previous ?? undefined))}
        </button>
      </div>
    </>
  );
  const isInPlay = busy || session.isReplay || session.status === "playing";
  const isLost = !busy && !session.isReplay && view.against === "" && session.isConfirmed && !session.gaveUp.value;
  return (
    <Layout
      class="card-game endgame board"
      board={<Table view={view} showsHand={!isInPlay} />}
      ratio={1.4}
      stacked={isInPlay}
    >
      {session.isReplay && <ShownHand cards={hand} />}
      {isLost && (
        <div class="notice">
          <p role="status">{session.notice.value?.text()}</p>
          <GoBack session={session} />
        </div>
      )}
      <Controls
        session={session}
        busy={busy}
        prompt={promptFor(view)}
        action={hint?.outlook === "dead_end" && <GoBack session={session} />}
        keys={keys}
        onHint={showHint}
      />
    </Layout>
  );
}
