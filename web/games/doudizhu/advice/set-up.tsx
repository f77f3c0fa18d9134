import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { DECK, tally } from "../../../../worker/cards/cards.ts";
import { Fan, withSuits } from "../../../cards/cards.tsx";
import { ShownHand } from "../../../cards/hand.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Layout } from "../../../shell/ui/layout.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { t as table } from "../locales/index.ts";
import { Reason, useAnswer } from "./answer.tsx";
import { t } from "./locales/index.ts";
import { RankKeys } from "./rank-keys.tsx";
import { DEALT, KITTY_SIZE, type Study, sorted, undone } from "./study.ts";

export interface StepProps {
  study: Study;
  /** Why a link was cut short, or a play refused. It takes the place of the notice. */
  refusal: VNode | null;
  onChange(study: Study): void;
}

interface SetUpProps {
  title: string;
  /** The cards tapped in so far, and what the felt shows of them. */
  ranks: string;
  shown: VNode;
  children: ComponentChildren;
}

function SetUp({ title, ranks, shown, children }: SetUpProps): VNode {
  const board = (
    <div class="felt tapped">
      <h2>
        {title} · {cardText.cards(ranks.length)}
      </h2>
      {shown}
    </div>
  );
  return (
    <Layout class="card-game doudizhu study" board={board} ratio={1.2}>
      <div class="controls">{children}</div>
    </Layout>
  );
}

function Action({ label, isReady, onClick }: { label: string; isReady: boolean; onClick(): void }): VNode {
  return (
    <button type="button" class="button primary" aria-disabled={!isReady} onClick={() => isReady && onClick()}>
      {label}
    </button>
  );
}

/** The hand, and then who the landlord is. With 17 cards it shows their chance, which helps with the bidding. */
export function HandStep({ study, refusal, onChange }: StepProps): VNode {
  const tapped = useSignal(study.hand);
  const { hand } = study;
  const answer = useAnswer(hand.length === DEALT ? { hand, plays: [] } : null);
  const notice =
    hand.length === DEALT ? (
      <Reason answer={answer} more={t.whoIsLandlord} />
    ) : (
      <p class="notice">{hand.length < DEALT ? t.tapHand : t.landlordHolds}</p>
    );
  const peasant = (seat: number): VNode => (
    <Action
      label={t.isLandlord(seat === 1)}
      isReady={hand.length === DEALT}
      onClick={() => onChange({ ...study, seat })}
    />
  );
  const shown = hand ? <ShownHand cards={withSuits(hand)} /> : <p>{t.about}</p>;
  return (
    <SetUp title={cardText.hand} ranks={hand} shown={shown}>
      {refusal ?? notice}
      <RankKeys
        ranks={tapped.value}
        supply={tally(DECK)}
        most={DEALT + KITTY_SIZE}
        onChange={(ranks) => {
          tapped.value = ranks;
          onChange({ ...study, hand: sorted(ranks) });
        }}
      />
      <div class="actions">
        {peasant(1)}
        <Action
          label={t.iAmLandlord}
          isReady={hand.length === DEALT + KITTY_SIZE}
          onClick={() => onChange({ ...study, seat: 0, plays: [] })}
        />
        {peasant(2)}
      </div>
    </SetUp>
  );
}

/** The kitty, which tells a peasant three of the landlord's cards. Each lies face down until it is tapped in. */
export function KittyStep({ study, refusal, onChange }: StepProps): VNode {
  const tapped = useSignal(study.kitty);
  const held = tally(study.hand);
  const faceUp = withSuits(study.kitty).toReversed();
  const cards = Array.from({ length: KITTY_SIZE }, (_, place) => faceUp.at(place));
  const shown = <Fan cards={cards} label={study.kitty ? undefined : cardText.faceDown} />;
  return (
    <SetUp title={table.kitty} ranks={study.kitty} shown={shown}>
      {refusal ?? <p class="notice">{t.tapKitty}</p>}
      <RankKeys
        ranks={tapped.value}
        supply={tally(DECK).map((count, rank) => count - held[rank])}
        most={KITTY_SIZE}
        onChange={(ranks) => {
          tapped.value = ranks;
          onChange({ ...study, kitty: sorted(ranks) });
        }}
      />
      <div class="actions">
        <Tool bare icon={ICONS.undo} label={shell.undo} onClick={() => onChange(undone(study))} />
        <button type="button" class="button" onClick={() => onChange({ ...study, kitty: "", plays: [] })}>
          {t.skip}
        </button>
        <Action
          label={t.start}
          isReady={study.kitty.length === KITTY_SIZE}
          onClick={() => onChange({ ...study, plays: [] })}
        />
      </div>
    </SetUp>
  );
}
