import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { checkGuess, parseGuess, type Variant } from "../../../../worker/games/bulls/rules/guess.ts";
import type { Advice, Clue } from "../../../../worker/games/bulls/schemas.ts";
import { api, refusalIn } from "../../../shell/api.ts";
import type { Entry, Screen } from "../../../shell/game.ts";
import { pick } from "../../../shell/links.ts";
import { showLink } from "../../../shell/router.ts";
import { Frame } from "../../../shell/ui/frame.tsx";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { explain, formatMessage } from "../../../shell/wording.ts";
import { Pegs, spelled, Tiles } from "../board/row.tsx";
import { askAdvice, useAnswer } from "../hint/advice.ts";
import { t } from "../locales/index.ts";
import { readClues, type SolverState, solverLink } from "./solver-link.ts";
import "./solver.css";

const from = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

function Numbers({ values, words }: { values: number[]; words?: Record<number, string> }): VNode[] {
  return values.map((value) => (
    <option key={value} value={value}>
      {words?.[value] ?? value}
    </option>
  ));
}

function VariantFields({ variant, onChange }: { variant: Variant; onChange(variant: Variant): void }): VNode {
  const { length, symbols, repeats } = t.options;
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

/** An empty guess stands for the advised one. */
function ClueForm({ variant, advised, onAdd }: { variant: Variant; advised?: string; onAdd(clue: Clue): void }): VNode {
  const errorText = useSignal("");
  const add = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const typed = parseGuess(String(fields.get("guess")).normalize("NFKC").replace(/\s/g, "") || (advised ?? ""));
    const guess = typed.ok ? checkGuess(variant, typed.value) : typed;
    errorText.value = guess.ok ? "" : formatMessage(guess, t);
    if (!guess.ok) return;
    onAdd({ guess: guess.value, bulls: Number(fields.get("bulls")), cows: Number(fields.get("cows")) });
    event.currentTarget.reset();
  };
  return (
    <form onSubmit={add}>
      <div class="fields">
        <label class="wide">
          {t.guess}
          <input name="guess" inputmode="numeric" autocomplete="off" placeholder={advised} />
        </label>
        {(["bulls", "cows"] as const).map((name) => (
          <label key={name}>
            {t[name]}
            <select name={name}>
              <Numbers values={from(0, variant.length)} />
            </select>
          </label>
        ))}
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

function Verdict({ advice }: { advice: Advice }): VNode {
  const { remaining, guess, candidates, reason } = advice;
  return (
    <>
      <h2>{remaining === 1 ? t.found : t.tryNext}</h2>
      <p class="secret">
        <Tiles digits={guess} length={guess.length} />
      </p>
      <p>{formatMessage(reason, t)}</p>
      {remaining > 2 && remaining === candidates.length && <p class="muted">{candidates.join(" · ")}</p>}
    </>
  );
}

function Solver({ first, hue }: { first: SolverState; hue: number }): VNode {
  const current = useSignal(first);
  const { variant, clues } = current.value;
  const { value: advice, error } = useAnswer(current.value, () => askAdvice(variant, clues));
  const wrongTurn = refusalIn(error)?.moveIndex;
  const change = (changes: Partial<SolverState>): void => {
    current.value = { ...current.value, ...changes };
    showLink(solverLink(current.value));
  };
  return (
    <Frame title={t.solverTitle} hue={hue}>
      <div class="bulls-solver">
        <p>{t.solverHelp}</p>
        <VariantFields variant={variant} onChange={(changed) => change({ variant: changed })} />
        <ol aria-label={t.history}>
          {clues.map((clue, turn) => (
            <li key={turn} class={turn === wrongTurn ? "scored wrong" : "scored"}>
              <span class="visually-hidden">{spelled(clue.guess)}</span>
              <Tiles digits={clue.guess} length={variant.length} />
              <Pegs score={clue} length={variant.length} />
              <Tool
                bare
                icon={ICONS.close}
                label={t.remove(clue.guess)}
                onClick={() => change({ clues: clues.filter((other) => other !== clue) })}
              />
              {turn === wrongTurn && <strong>{t.cannotBeRight}</strong>}
            </li>
          ))}
        </ol>
        <ClueForm variant={variant} advised={advice?.guess} onAdd={(clue) => change({ clues: [...clues, clue] })} />
        <div class="card" role="status">
          {advice && <Verdict advice={advice} />}
          {error !== undefined && <p>{explain(error, t)}</p>}
        </div>
      </div>
      <div class="links">
        <a href="/bulls">{t.playHere}</a>
      </div>
    </Frame>
  );
}

export async function open(parameters: URLSearchParams, { hue }: Entry): Promise<Screen> {
  // The API reads the link's options, fills in the defaults, and refuses what is out of range.
  const { options } = await api.bulls.position(pick(parameters, ["length", "symbols", "repeats"]));
  const first = { variant: options, clues: readClues(parameters.get("scores")) };
  return { content: <Solver first={first} hue={hue} />, link: solverLink(first) };
}
