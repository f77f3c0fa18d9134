import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { laidOut } from "../../../../worker/cards/art.ts";
import { roleOf } from "../../../../worker/games/doudizhu/picture/portraits.ts";
import { onTable } from "../../../../worker/games/doudizhu/rules/view-history.ts";
import type { MoveRecord, RatedHint, View } from "../../../../worker/games/doudizhu/schemas.ts";
import { Fan } from "../../../cards/cards.tsx";
import { cardsInWords } from "../../../cards/wording.ts";
import { defineLocale } from "../../../shell/language.ts";
import { Unreachable } from "../../../shell/ui/unreachable.tsx";
import { formatMessage } from "../../../shell/wording.ts";
import { moveName, playerName } from "../board/wording.ts";
import { t as tableText } from "../locales/index.ts";
import type { TableProps } from "../types.ts";
import { type Turn, turnsOf, type Verdict, verdictOn } from "./turns.ts";
import "./review.css";

const t = defineLocale({ en: () => import("./locales/en.ts"), zh: () => import("./locales/zh.ts") });

const moveInWords = (end: View, entry: MoveRecord): string =>
  entry.type ? cardsInWords(laidOut(entry.cards)) : moveName(end, entry);

/** The three hands in the order of play, with the player's last, and what the other two had just done. */
function OpenHands({ end, turn: { view, hands, entry } }: { end: View; turn: Turn }): VNode {
  return (
    <ul>
      {[1, 2, 0].map((place) => {
        const seat = (view.seat + place) % 3;
        const last = onTable(view, seat);
        return (
          <li key={place}>
            <p>
              <b>{playerName(view, seat)}</b>
              {view.landlord !== null && <span class="muted">{tableText.roles[roleOf(seat, view.landlord)]}</span>}
              {last && <span class="last">{moveInWords(end, last)}</span>}
            </p>
            <Fan cards={hands[seat].toReversed()} isMarked={(card) => entry.cards.includes(card)} />
          </li>
        );
      })}
    </ul>
  );
}

function Review({ session, view: end, turns, hints }: TableProps & { turns: Turn[]; hints: RatedHint[] }): VNode {
  const verdicts = turns.map(({ entry }, index) => verdictOn(entry, hints[index]));
  const countOf = (...kinds: Verdict["kind"][]): number => verdicts.filter(({ kind }) => kinds.includes(kind)).length;
  const firstOf = (wanted: Verdict["kind"]): number => verdicts.findIndex(({ kind }) => kind === wanted);
  const shown = useSignal([firstOf("slip"), firstOf("call"), firstOf("taste")].find((index) => index >= 0) ?? 0);
  const turn = turns[shown.value];
  if (!turn) return <p>{t.noChoice}</p>;
  const { kind, own, best } = verdicts[shown.value];
  const reason = formatMessage(hints[shown.value].reason, session.game.locale);
  const differing = countOf("slip", "taste", "call");
  return (
    <div class="card-game deal-review">
      <p class="muted">
        {differing > 0 ? t.differed(differing, turns.length, countOf("slip")) : t.agreed} {t.fair}
      </p>
      <OpenHands end={end} turn={turn} />
      <p class={`notice ${kind === "slip" ? "advice" : ""}`} role="status">
        {t.yours(moveInWords(end, turn.entry), own)} {t.verdicts[kind]} {kind !== "same" && t.expert(reason, best)}
      </p>
      <div class="turns">
        {verdicts.map(({ kind }, index) => (
          <button
            key={index}
            type="button"
            class={`button ${kind}`}
            aria-label={`${t.turn(index + 1)} ${t.verdicts[kind]}`}
            aria-pressed={index === shown.value}
            onClick={() => {
              shown.value = index;
            }}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The review of a finished game. It opens at once, and fills when the expert has answered for every turn. */
export function reviewOf({ session, view }: TableProps): VNode {
  const turns = turnsOf(view);
  const body = signal(<p role="status">{t.asking}</p>);
  const asked = turns.map(({ view: { history }, entry }) =>
    session.hintAfter(session.canonicalMoves.slice(0, history.length), { compare: entry.move }),
  );
  void Promise.all(asked)
    .then((hints) => <Review session={session} view={view} turns={turns} hints={hints} />)
    .catch(() => <Unreachable />)
    .then((answer) => {
      body.value = answer;
    });
  const Body = (): VNode => body.value;
  return <Body />;
}
