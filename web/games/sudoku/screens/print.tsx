import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SameseedError } from "../../../../package/client.ts";
import { drawSeed } from "../../../../worker/kit/seed.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import type { Entry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { hrefOf, identityOf, puzzleQuery, type Query } from "../../../shell/puzzle-ref.ts";
import { showLink } from "../../../shell/router.ts";
import { markRevealed } from "../../../shell/store/history.ts";
import { explain, formatMessage, namesOf } from "../../../shell/wording.ts";
import { t } from "../locales/index.ts";
import {
  canonicalQuery,
  fetchPuzzles,
  linkOf,
  MAX_COUNT,
  PER_PAGE,
  type Plan,
  type Printed,
  queriesOf,
  RISING,
  readLayout,
} from "./booklet.ts";
import { Pages, pageCount } from "./print-pages.tsx";
import "./print.css";

interface ChoicesProps {
  label: string;
  labels: Query;
  chosen: unknown;
  onChoose(value: string): void;
}

function Choices({ label, labels, chosen, onChoose }: ChoicesProps): VNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      {Object.entries(labels).map(([value, text]) => (
        <button
          key={value}
          type="button"
          class="button"
          aria-pressed={value === String(chosen)}
          onClick={() => onChoose(value)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface Fetching {
  /** The plan that this is about. */
  readonly plan: Plan;
  readonly done: number;
  readonly error?: unknown;
}

function PrintScreen({ entry, first }: { entry: Entry; first: Plan }): VNode {
  const wanted = useSignal(first);
  const fetching = useSignal<Fetching>({ plan: first, done: 0 });
  /** The last whole booklet stays in view until the next is there. */
  const ready = useSignal<{ plan: Plan; puzzles: Printed[] } | null>(null);
  const isCountValid = useSignal(true);
  const plan = wanted.value;
  const queries = queriesOf(plan);

  useEffect(() => {
    let isWanted = true;
    showLink(linkOf(plan));
    const onProgress = (done: number): boolean => {
      if (isWanted) fetching.value = { plan, done };
      return isWanted;
    };
    fetchPuzzles(queries, onProgress).then(
      (puzzles) => {
        if (isWanted) ready.value = { plan, puzzles };
      },
      (error) => {
        if (isWanted) fetching.value = { ...fetching.value, plan, error };
      },
    );
    return () => {
      isWanted = false;
    };
  }, [plan]);

  const change = (changes: Partial<Plan>): void => {
    wanted.value = { ...wanted.value, ...changes };
  };
  const changeCount = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    isCountValid.value = currentTarget.validity.valid;
    if (isCountValid.value) change({ count: currentTarget.valueAsNumber });
  };
  const { query } = plan;
  const { done, error } = fetching.value.plan === plan ? fetching.value : { done: 0, error: undefined };
  const booklet = ready.value;
  const isReady = booklet?.plan === plan;
  const { title } = namesOf(entry);
  // A hundred QR codes are too slow to draw again at each step of the progress bar.
  const pages = useMemo(() => booklet && <Pages {...booklet} title={title} />, [booklet, title]);
  useEffect(() => {
    if (!booklet?.plan.withSolutions) return;
    // The screen shows only the first page, so the solutions are seen on paper alone.
    const reveal = (): void =>
      markRevealed(booklet.puzzles.map(({ givens, seed }) => ({ identity: identityOf(entry.id, givens), seed })));
    addEventListener("beforeprint", reveal);
    return () => removeEventListener("beforeprint", reveal);
  }, [entry, booklet]);

  return (
    <Frame title={t.printTitle} hue={entry.hue}>
      <div class="sudoku-print">
        <form
          class="print-options"
          onSubmit={(event) => {
            event.preventDefault();
            if (isReady && isCountValid.value) print();
          }}
        >
          {query.seed !== undefined && (
            <>
              {query.technique === undefined && (
                <Choices
                  label={t.options.level.label}
                  labels={{ ...t.options.level.values, [RISING]: t.rising }}
                  chosen={query.level ?? "medium"}
                  onChoose={(level) => change({ query: { ...query, level } })}
                />
              )}
              <label>
                {t.howMany(MAX_COUNT)}
                <input
                  type="number"
                  required
                  aria-invalid={!isCountValid.value}
                  min={1}
                  max={MAX_COUNT}
                  defaultValue={first.count}
                  onInput={changeCount}
                />
              </label>
              <Choices
                label={t.perSheet}
                labels={Object.fromEntries(PER_PAGE.map((size) => [size, size]))}
                chosen={plan.perPage}
                onChoose={(size) => change({ perPage: Number(size) })}
              />
            </>
          )}
          <Choices
            label={t.withSolutions}
            labels={{ true: shell.yes, false: shell.no }}
            chosen={plan.withSolutions}
            onChoose={(choice) => change({ withSolutions: choice === "true" })}
          />
          {error === undefined ? (
            <button type="submit" class="button primary" aria-disabled={!isReady || !isCountValid.value}>
              {!isCountValid.value
                ? t.print
                : isReady
                  ? t.printPages(pageCount(queries.length, plan))
                  : t.making(done, queries.length)}
            </button>
          ) : (
            <button type="button" class="button primary" onClick={() => change({})}>
              {shell.tryAgain}
            </button>
          )}
          {!isReady && <progress aria-label={t.making(done, queries.length)} value={done} max={queries.length} />}
          <p class="error" role="alert">
            {isCountValid.value ? error !== undefined && explain(error, t) : t.badCount(MAX_COUNT)}
          </p>
          <div class="links">
            {query.seed !== undefined && (
              <button type="button" onClick={() => change({ query: { ...query, seed: drawSeed(crypto) } })}>
                {t.otherPuzzles}
              </button>
            )}
            {booklet && <a href={hrefOf(booklet.puzzles[0].link)}>{t.play}</a>}
          </div>
        </form>
        {pages}
      </div>
    </Frame>
  );
}

export const parameters = ["count", "per", "solutions"];

/** /sudoku/print takes a puzzle's parameters, `level=rising`, `count`, `per` and `solutions`. */
export async function open(parameters: URLSearchParams, entry: Entry): Promise<Screen> {
  const layout = readLayout(parameters);
  if (!layout.ok) throw new SameseedError({ ...layout, status: 400, detail: formatMessage(layout) });
  const plan = { ...layout.value, query: await canonicalQuery(puzzleQuery(entry, parameters)) };
  return { content: <PrintScreen entry={entry} first={plan} />, link: linkOf(plan) };
}
