import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Card } from "../../../../worker/cards/cards.ts";
import { judge } from "../../../../worker/games/doudizhu/rules/judge.ts";
import { parseMove } from "../../../../worker/games/doudizhu/rules/notation.ts";
import { focusCard, Hand, ShownHand } from "../../../cards/hand.tsx";
import { Controls } from "../../../shell/controls/controls.tsx";
import { load } from "../../../shell/load.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { t } from "../locales/index.ts";
import type { Props, TableProps } from "../types.ts";
import { Actions, focusMove } from "./actions.tsx";
import { useAnnouncements, useAutoPass, usePacedView, useRedeal } from "./pace.ts";
import { Counter, Table, type Totals } from "./table.tsx";
import { loadReasons, promptFor } from "./wording.ts";
import "./board.css";

const scoreSheet = signal<ComponentType<TableProps> | null>(null);

export async function loadScoreSheet(): Promise<void> {
  const [{ ScoreSheet }] = await Promise.all([load(import("./score-sheet.tsx")), loadReasons()]);
  scoreSheet.value = ScoreSheet;
}

export function Board({ session, totals }: Props & Totals): VNode {
  const ScoreSheet = scoreSheet.value;
  const view = usePacedView(session);
  useAnnouncements(view, session.isReplay);
  useAutoPass(session, view);
  const redeals = useRedeal(session, view);
  const selected = useSignal<readonly Card[]>([]);

  // Starting again, or a move in another tab, can take selected cards away.
  useLayoutEffect(() => {
    if (selected.value.some((card) => !view.hand.includes(card))) selected.value = [];
  });
  // A new selection clears the refusal of the last one.
  useSignalEffect(() => {
    if (selected.value && session.notice.peek()?.isRefusal) session.notice.value = null;
  });

  /** Selects the hint's cards or lights its button, and puts the focus where Enter makes the move. */
  const showHint = async (): Promise<void> => {
    // If the translations cannot be fetched, the hint shows the API's own sentence.
    await loadReasons().catch(() => {});
    const hint = await session.askHint();
    const move = hint && parseMove(hint.move.toLowerCase());
    const entry = move?.ok ? judge(session.view, move.value) : null;
    if (!entry?.ok) return;
    selected.value = entry.value.cards;
    if (entry.value.type) focusCard(entry.value.cards[0]);
    else focusMove(entry.value.move);
  };

  const isOver = view.phase === "over" && !redeals;
  const busy = view !== session.view || (!session.isReplay && !isOver && view.turn !== view.seat);
  const table = (
    <>
      {!isOver && <Counter view={view} />}
      <Table
        view={view}
        bot={session.isReplay ? undefined : t.options.bot.values[session.settings.bot]}
        totals={isOver ? undefined : totals}
      />
    </>
  );
  const hand = <Hand cards={view.hand} legal={view.legal} selected={selected} typesRanks={view.phase === "playing"} />;
  return (
    <Layout class="card-game doudizhu board" board={table} ratio={1.2} stacked={!isOver}>
      {session.isReplay && !isOver && <ShownHand cards={view.hand} />}
      <Controls
        session={session}
        busy={busy}
        prompt={redeals ? t.dealingAgain : promptFor(view)}
        keys={hand}
        onHint={showHint}
      >
        <Actions session={session} view={view} selected={selected} />
      </Controls>
      {isOver && ScoreSheet && <ScoreSheet session={session} view={view} />}
    </Layout>
  );
}
