import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { cardsOf } from "../../../../worker/games/endgame/picture/table.ts";
import { parseHands, ranksIn } from "../../../../worker/games/endgame/rules/notation.ts";
import type { Entry } from "../../../../worker/games/endgame/schemas.ts";
import { Fan } from "../../../cards/cards.tsx";
import { withCardsInWords } from "../../../cards/wording.ts";
import { apiOf } from "../../../shell/api.ts";
import { withQuery } from "../../../shell/puzzle-ref.ts";
import { navigate } from "../../../shell/router.ts";
import { explain, formatMessage } from "../../../shell/wording.ts";
import { t } from "../locales/index.ts";
import "./type-in.css";

const api = apiOf({ id: "endgame", whenTooHard: () => import("../solving/solve-here.tsx") });

/** A hand as it is typed, and the cards that it was read as. */
function HandField({ side, text }: { side: Entry["by"]; text: Signal<string> }): VNode {
  const ranks = ranksIn(text.value)?.slice(0, 20) ?? "";
  return (
    <div>
      <label>
        {t.handOf[side]}
        <input
          name={side}
          value={text}
          required
          placeholder={side === "player" ? "QQ JJ 10 10 5" : "2 2"}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
        />
      </label>
      <div class="read">{ranks && <Fan cards={cardsOf(ranks, side).toReversed()} />}</div>
    </div>
  );
}

/** Takes an endgame met elsewhere. It is solved before the form closes, so a slip in typing can be mended. */
export function TypeIn(): VNode {
  const [hand, against] = [useSignal(""), useSignal("")];
  const hands = `${hand.value}-${against.value}`;
  const failure = useSignal<{ hands: string; text: string } | null>(null);
  const isAsking = useSignal(false);
  const locale = { options: t.options, templates: withCardsInWords(t.templates) };

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const parsed = parseHands(hands);
    if (!parsed.ok) failure.value = { hands, text: formatMessage(parsed, locale) };
    if (!parsed.ok || isAsking.value) return;
    const form = event.currentTarget as HTMLFormElement;
    const show = event.submitter?.getAttribute("value");
    isAsking.value = true;
    try {
      const { link } = await api.position({ hands: parsed.value.join("-") });
      if (form.isConnected) navigate(show ? withQuery(link, { show }) : link);
    } catch (error) {
      failure.value = { hands, text: explain(error, locale) };
      isAsking.value = false;
    }
  };

  return (
    <form class="card-game endgame-type-in" onSubmit={submit}>
      <HandField side="defender" text={against} />
      <HandField side="player" text={hand} />
      <p role="status" class={failure.value?.hands === hands ? "error" : "muted"}>
        {failure.value?.hands === hands ? failure.value.text : t.typeInHelp}
      </p>
      <div class="buttons">
        <button type="submit" class="button primary">
          {t.playIt}
        </button>
        <button type="submit" class="button" value="solution">
          {t.solveIt}
        </button>
      </div>
    </form>
  );
}
