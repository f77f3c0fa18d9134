import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Fan } from "../../../cards/cards.tsx";
import { t as cardText } from "../../../cards/locales/index.ts";
import { api } from "../../../shell/api.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import { openShare } from "../../../shell/dialogs/open.tsx";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { hrefOf, identityOf, parametersOf, pick, type Query, withQuery } from "../../../shell/puzzle-ref.ts";
import { showLink } from "../../../shell/router.ts";
import { markRevealed } from "../../../shell/store/history.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { explain, namesOf, puzzleName } from "../../../shell/wording.ts";
import { identifyDeal, tableLink } from "../board/links.ts";
import { t } from "../locales/index.ts";
import { DEAL_PARAMETERS, TABLE_PARAMETERS } from "./links.ts";
import { t as dealer } from "./locales/index.ts";
import "./deal.css";

type Deal = Awaited<ReturnType<typeof api.doudizhu.deal>>;

const BOMB_CHOICES = Array.from({ length: 13 }, (_, bombs) => bombs);

const inFull = (cards: readonly string[]): string => cards.map((card) => cardText.card(card)).join(", ");

function OpenHand({ deal, link, seat }: { deal: Deal; link: string; seat: number }): VNode {
  const cards = deal.hands[seat].toReversed();
  const bombs = deal.bombs[seat].toReversed();
  const rocket = cards.includes("B") && cards.includes("R") ? ["B", "R"] : [];
  const held = dealer.bombsHeld(bombs.map((rank) => cardText.ranks[rank] ?? rank));
  return (
    <li>
      <header>
        <h2>{t.seat(seat)}</h2>
        <p>{rocket.length > 0 ? `${held} · ${dealer.rocket}` : held}</p>
        <a href={hrefOf(tableLink(link, { seat }))}>{dealer.playSeat(seat)}</a>
      </header>
      <Fan cards={cards} label={inFull(cards)} isMarked={([rank]) => [...bombs, ...rocket].includes(rank)} />
    </li>
  );
}

function DealScreen({ entry, first, table }: { entry: GameEntry; first: Deal; table: Query }): VNode {
  const shown = useSignal(first);
  const failure = useSignal<unknown>(null);
  const bombs = useSignal(first.options.bombs);
  const deal = shown.value;
  const link = withQuery(deal.link, table);
  useLayoutEffect(() => showLink(link), [link]);
  useLayoutEffect(
    () => markRevealed([{ identity: identityOf(entry.id, identifyDeal(deal)), seed: deal.seed }]),
    [entry, deal],
  );

  // The deal changes in place, so that the list keeps the focus. Only the answer to the latest choice counts.
  const choose = async (wanted: number): Promise<void> => {
    bombs.value = wanted;
    failure.value = null;
    try {
      const next = await api.doudizhu.deal({ seed: deal.seed ?? undefined, edition: deal.edition, bombs: wanted });
      if (bombs.value === wanted) shown.value = next;
    } catch (error) {
      if (bombs.value !== wanted) return;
      failure.value = error;
      bombs.value = shown.value.options.bombs;
    }
  };

  const kitty = deal.kitty.toReversed();
  return (
    <Frame
      title={namesOf(entry).title}
      subtitle={<span>{`${dealer.dealersView} · ${puzzleName(deal.seed)}`}</span>}
      tools={
        <Tool
          bare
          icon={ICONS.share}
          label={shell.share}
          onClick={() => openShare({ link: tableLink(link), others: [{ label: dealer.copyOpenHands, link }] })}
        />
      }
      hue={entry.hue}
    >
      <div class="card-game doudizhu deal">
        <div class="felt">
          <ul>
            {deal.hands.map((_, seat) => (
              <OpenHand key={seat} deal={deal} link={link} seat={seat} />
            ))}
          </ul>
          <div class="rest">
            <h2>{t.kitty}</h2>
            <Fan cards={kitty} label={inFull(kitty)} />
            <p role="status">{dealer.bombsInAll(deal.bombs.flat().length)}</p>
          </div>
        </div>
        <div class="choices">
          <label>
            {t.options.bombs.label}
            <select value={bombs.value} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
              {BOMB_CHOICES.map((choice) => (
                <option key={choice} value={choice}>
                  {choice || t.bombsDealt(0)}
                </option>
              ))}
            </select>
          </label>
          <div class="buttons">
            <a
              class="button"
              href={hrefOf(withQuery("/doudizhu/deal", pick(parametersOf(link), ["bombs", ...TABLE_PARAMETERS])))}
            >
              {dealer.newDeal}
            </a>
            <a class="button primary" href={hrefOf(tableLink(link))}>
              {dealer.playDeal}
            </a>
          </div>
          <p class="error" role="alert">
            {failure.value !== null && explain(failure.value)}
          </p>
        </div>
      </div>
    </Frame>
  );
}

export const parameters = [];

/** The dealer's view of a link's deal, or of a new one if the link has no seed. */
export async function open(query: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const deal = await api.doudizhu.deal(pick(query, DEAL_PARAMETERS));
  const table = pick(query, TABLE_PARAMETERS);
  return { content: <DealScreen entry={entry} first={deal} table={table} />, link: withQuery(deal.link, table) };
}
