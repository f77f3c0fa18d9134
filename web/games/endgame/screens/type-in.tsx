import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ranksReader } from "../../../../worker/cards/written-ranks.ts";
import { cardsOf } from "../../../../worker/games/endgame/picture/table.ts";
import {
  type CustomEndgame,
  readCustom,
  splitHands,
  type TypedEndgame,
} from "../../../../worker/games/endgame/rules/notation.ts";
import { Fan } from "../../../cards/cards.tsx";
import { withCardsInWords } from "../../../cards/wording.ts";
import { apiOf } from "../../../shell/api.ts";
import type { GameLocale } from "../../../shell/game.ts";
import { load } from "../../../shell/load.ts";
import { withQuery } from "../../../shell/puzzle-ref.ts";
import { navigate } from "../../../shell/router.ts";
import { explain, formatMessage } from "../../../shell/wording.ts";
import { t } from "../locales/index.ts";
import "./type-in.css";

const api = apiOf({ id: "endgame", whenTooHard: () => load(import("../solving/solve-here.tsx")) });

type Field = keyof TypedEndgame;
const EXAMPLES = { player: "QQ JJ 10 10 5", defender: "2 2" };

const EMPTY: Required<TypedEndgame> = { player: "", defender: "", previous: "" };
/** The typed text. It is kept outside the form, so that closing the form by accident loses nothing. */
const typed = signal(EMPTY);

interface FieldProps {
  name: Field;
  text: string;
  /** What the text was read as. */
  ranks: string;
  onInput(event: { currentTarget: HTMLInputElement }): void;
}

/** Cards as they are typed, and as they were read. A play to beat is seldom given, so it takes room only then. */
function CardsField({ name, text, ranks, onInput }: FieldProps): VNode {
  const cards = cardsOf(ranks.slice(0, 20), name === "player" ? name : "defender").toReversed();
  return (
    <div>
      <label>
        {t.fields[name]}
        <input
          name={name}
          value={text}
          required={name !== "previous"}
          placeholder={name === "previous" ? t.noPrevious : EXAMPLES[name]}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          onInput={onInput}
        />
      </label>
      {(name !== "previous" || ranks) && <div class="read">{ranks && <Fan cards={cards} />}</div>}
    </div>
  );
}

/** The endgame, or what is wrong with it and in which field. */
function readForm({ player, defender, previous }: Required<TypedEndgame>, locale: GameLocale): CustomEndgame | string {
  if (!defender.trim()) return t.inField(t.fields.defender, t.isEmpty);
  if (!player.trim()) return t.inField(t.fields.player, t.isEmpty);
  const custom = readCustom({ player, defender, previous: previous.trim() || undefined });
  if (custom.ok) return custom.value;
  const field = custom.parameter === "previous" ? "previous" : (custom.args.side as Field | undefined);
  return field ? t.inField(t.fields[field], formatMessage(custom, locale)) : formatMessage(custom, locale);
}

/** Takes an endgame met elsewhere. It is solved before the form closes, so a slip in typing can be mended. */
export function TypeIn(): VNode {
  const written = typed.value;
  const failure = useSignal<{ written: TypedEndgame; text: string } | null>(null);
  const isAsking = useSignal(false);
  const locale = { options: t.options, templates: withCardsInWords(t.templates) };

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const custom = readForm(written, locale);
    if (typeof custom === "string") failure.value = { written, text: custom };
    if (typeof custom === "string" || isAsking.value) return;
    const form = event.currentTarget as HTMLFormElement;
    const show = event.submitter?.getAttribute("value");
    isAsking.value = true;
    try {
      const { link } = await api.position(custom);
      if (!form.isConnected) return;
      typed.value = EMPTY;
      navigate(show ? withQuery(link, { show }) : link);
    } catch (error) {
      failure.value = { written, text: explain(error, locale) };
      isAsking.value = false;
    }
  };

  const type = (name: Field, text: string): void => {
    // Endgames are passed round as both hands in one line. Pasted into either hand's field, that fills both.
    const [player, defender, more] = splitHands(text);
    const isBoth =
      name !== "previous" && player && defender && more === undefined && text.length > written[name].length + 1;
    typed.value = { ...written, ...(isBoth ? { player, defender } : { [name]: text }) };
  };
  const read = ranksReader(Object.values(written));
  const error = failure.value?.written === written && failure.value.text;

  return (
    <form class="card-game endgame-type-in" onSubmit={submit}>
      {(["defender", "player", "previous"] as const).map((name) => {
        const ranks = read(written[name]);
        return (
          <CardsField
            key={name}
            name={name}
            text={written[name]}
            ranks={ranks.ok ? ranks.value : ""}
            onInput={({ currentTarget }) => type(name, currentTarget.value)}
          />
        );
      })}
      <p role="status" class={error ? "error" : "muted"}>
        {error || t.typeInHelp}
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
