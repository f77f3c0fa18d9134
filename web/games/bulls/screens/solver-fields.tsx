import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatScore, type Score, type Variant } from "../../../../worker/games/bulls/rules/guess.ts";
import { readGuess } from "../../../../worker/games/bulls/rules/read-guess.ts";
import type { Clue } from "../../../../worker/games/bulls/schemas.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { formatMessage } from "../../../shell/wording.ts";
import { spelled, Tiles } from "../board/row.tsx";
import { t as game } from "../locales/index.ts";
import { t } from "./locales/index.ts";

const from = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

function Numbers({ values, words }: { values: number[]; words?: Record<number, string> }): VNode[] {
  return values.map((value) => (
    <option key={value} value={value}>
      {words?.[value] ?? value}
    </option>
  ));
}

export function VariantFields({ variant, onChange }: { variant: Variant; onChange(variant: Variant): void }): VNode {
  const { length, symbols, repeats } = game.options;
  return (
    <div class="fields">
      <label>
        {length.label}
        <select
          value={variant.length}
          onChange={(event) => onChange({ ...variant, length: Number(event.currentTarget.value) })}
        >
          <Numbers values={from(3, 5)} />
        </select>
      </label>
      <label>
        {symbols.label}
        <select
          value={variant.symbols}
          onChange={(event) => onChange({ ...variant, symbols: Number(event.currentTarget.value) })}
        >
          <Numbers values={from(6, 10)} words={symbols.values} />
        </select>
      </label>
      <button
        type="button"
        class="button"
        aria-pressed={variant.repeats}
        onClick={() => onChange({ ...variant, repeats: !variant.repeats })}
      >
        {repeats.label}
      </button>
    </div>
  );
}

/** Every score that a guess of this length can be given. */
const scoresFor = (length: number): string[] =>
  from(0, length).flatMap((bulls) => from(0, length - bulls).map((cows) => formatScore({ bulls, cows })));

const parseScore = (text: string): Score => ({ bulls: Number(text[0]), cows: Number(text[2]) });

/** An empty guess stands for the advised one. The score has no default, so a stray Enter adds nothing. */
export function ClueForm({
  variant,
  advised,
  onAdd,
}: {
  variant: Variant;
  advised?: string;
  onAdd(clue: Clue): void;
}): VNode {
  const errorText = useSignal("");
  const add = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const [text, score] = [String(fields.get("guess")), String(fields.get("score"))];
    const guess = readGuess(variant, text.trim() || (advised ?? ""));
    if (!guess.ok && (text || score)) errorText.value = formatMessage(guess, game);
    else errorText.value = score ? "" : t.chooseScore;
    if (!guess.ok || !score) return;
    onAdd({ guess: guess.value, ...parseScore(score) });
    event.currentTarget.reset();
  };
  return (
    <form onSubmit={add}>
      <div class="fields">
        <label class="wide">
          {game.guess}
          <input name="guess" inputmode="numeric" autocomplete="off" placeholder={advised} />
        </label>
        <label>
          {t.scoreLabel}
          <select name="score">
            <option value="">?A?B</option>
            {scoresFor(variant.length).map((score) => (
              <option key={score}>{score}</option>
            ))}
          </select>
        </label>
        <button type="submit" class="button primary">
          {t.add}
        </button>
      </div>
      <p class="error" role="alert">
        {errorText}
      </p>
    </form>
  );
}

interface ClueRowProps {
  clue: Clue;
  length: number;
  /** The reason to suspect that this score is wrong. */
  warning?: string;
  /** Null removes it. */
  onChange(clue: Clue | null): void;
}

/** A guess with its score, which can be corrected in place. */
export function ClueRow({ clue, length, warning, onChange }: ClueRowProps): VNode {
  const current = formatScore(clue);
  return (
    <li class={warning ? "scored wrong" : "scored"}>
      <span class="visually-hidden">{spelled(clue.guess)}</span>
      <Tiles digits={clue.guess} length={length} />
      <select
        aria-label={t.scoreOf(clue.guess)}
        value={current}
        onChange={(event) => onChange({ ...clue, ...parseScore(event.currentTarget.value) })}
      >
        {[...new Set([...scoresFor(length), current])].map((score) => (
          <option key={score}>{score}</option>
        ))}
      </select>
      <Tool bare icon={ICONS.close} label={t.remove(clue.guess)} onClick={() => onChange(null)} />
      {warning && <strong>{warning}</strong>}
    </li>
  );
}
