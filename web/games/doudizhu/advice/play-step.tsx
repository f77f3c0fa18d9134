import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { laidOut } from "../../../../worker/cards/art.ts";
import { type Card, tally } from "../../../../worker/cards/cards.ts";
import { judgeRanks } from "../../../../worker/cards/judge.ts";
import { unseenCards } from "../../../../worker/games/doudizhu/rules/judge.ts";
import type { View } from "../../../../worker/games/doudizhu/schemas.ts";
import { Fan, withSuits } from "../../../cards/cards.tsx";
import { Hand } from "../../../cards/hand.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { playLabel } from "../../../cards/wording.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { hrefOf } from "../../../shell/puzzle-ref.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { useAnnouncements } from "../board/pace.ts";
import { Counter, Table } from "../board/table.tsx";
import { playerName } from "../board/wording.ts";
import { t as table } from "../locales/index.ts";
import { BestMoves, Reason, useAnswer } from "./answer.tsx";
import { t } from "./locales/index.ts";
import { RankKeys } from "./rank-keys.tsx";
import type { StepProps } from "./set-up.tsx";
import { BLANK_STUDY, sorted, studyLink, undone } from "./study.ts";

function Ending({ view }: { view: View }): VNode {
  return (
    <p class="notice advice" role="status">
      {view.counts[0] === 0 ? table.landlordWins : table.peasantsWin}
    </p>
  );
}

/** The play, one turn at a time: the others' moves are tapped in by rank, and the player's own come with advice. */
export function PlayStep({ study, view, refusal, onChange }: StepProps & { view: View }): VNode {
  const { turn, seat, hand, previous, legal, counts } = view;
  const plays = study.plays ?? [];
  /** The cards of the move being made: the player's own, or bare ranks for another seat. */
  const picked = useSignal<readonly Card[]>([]);
  useLayoutEffect(() => {
    picked.value = [];
  }, [picked, plays.length]);
  useAnnouncements(view, false);
  const answer = useAnswer(turn === seat ? { hand: sorted(hand), plays: [...plays], kitty: study.kitty } : null);

  const play = (move: string): void => {
    if (move) onChange({ ...study, plays: [...plays, move] });
  };
  const undo = (): void => onChange(undone(study));
  useKeys((event) => {
    const key = plainKey(event);
    if (event.repeat) return key === "enter";
    if (key === "p") play("pass");
    else if (key === "enter") play(sorted(picked.value));
    else if (key === "u" || (event.key === "z" && (event.ctrlKey || event.metaKey))) undo();
    else return false;
    return true;
  });

  const ownTurn = (): VNode => (
    <>
      {refusal ?? <Reason answer={answer} />}
      <BestMoves advice={answer.advice} onPlay={play} />
      <Hand cards={hand} legal={legal} selected={picked} />
    </>
  );
  const othersTurn = (mover: number): VNode => (
    <>
      <Fan cards={hand.toReversed()} />
      {refusal ?? <p class="notice">{t.whatWasPlayed(playerName(view, mover))}</p>}
      <Fan
        cards={laidOut(withSuits(sorted(picked.value)))}
        label={picked.value.length > 0 ? undefined : t.nothingYet}
      />
      <RankKeys
        ranks={picked.value.map(([rank]) => rank).join("")}
        supply={tally(unseenCards(view))}
        most={counts[mover]}
        onChange={(ranks) => {
          picked.value = [...ranks];
        }}
      />
    </>
  );
  const board = (
    <>
      <Counter view={view} />
      <Table view={view} />
    </>
  );
  return (
    <Layout class={`card-game doudizhu board study ${view.kitty ? "" : "no-kitty"}`} board={board} ratio={1.2}>
      <div class="controls">
        <div class="turn">{turn === null ? <Ending view={view} /> : turn === seat ? ownTurn() : othersTurn(turn)}</div>
        <div class="actions">
          <Tool bare repeats icon={ICONS.undo} label={shell.undo} onClick={undo} />
          {turn === null ? (
            <a class="button primary" href={hrefOf(studyLink(BLANK_STUDY))}>
              {t.newHand}
            </a>
          ) : (
            <>
              <button
                type="button"
                class="button"
                data-move="pass"
                aria-disabled={!previous}
                onClick={() => play("pass")}
              >
                {cardText.pass}
              </button>
              <button
                type="button"
                class="button primary play"
                aria-live="polite"
                aria-disabled={!judgeRanks(picked.value, previous?.ranks ?? null).ok}
                onClick={() => play(sorted(picked.value))}
              >
                {playLabel(picked.value, previous?.ranks)}
              </button>
            </>
          )}
        </div>
      </div>
    </Layout>
  );
}
