import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SameseedError } from "../../../../package/client.ts";
import { drawSeed } from "../../../../worker/kit/seed.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { hrefOf, identityOf, puzzleQuery } from "../../../shell/puzzle-ref.ts";
import { showLink } from "../../../shell/router.ts";
import { markRevealed } from "../../../shell/store/history.ts";
import { explain, formatMessage, namesOf } from "../../../shell/wording.ts";
import { factsOf } from "../kinds.ts";
import { t as game } from "../locales/index.ts";
import {
  canonicalQuery,
  countOf,
  fetchPuzzles,
  linkOf,
  PARTS,
  type Plan,
  type Printed,
  readLayout,
  shows,
} from "./booklet.ts";
import { t } from "./locales/index.ts";
import { PrintOptions } from "./print-options.tsx";
import { Pages, pageCount } from "./print-pages.tsx";
import "./print.css";

interface Fetching {
  readonly done: number;
  readonly error?: unknown;
}

interface Booklet extends Fetching {
  /** The last whole booklet, which stays in view until the next is there. */
  readonly whole: { plan: Plan; puzzles: Printed[] } | null;
  readonly isReady: boolean;
}

/** Fetches the plan's puzzles. A new plan, even an equal one, asks again for what is missing. */
function useBooklet(plan: Plan): Booklet {
  const fetching = useSignal<Fetching & { plan: Plan }>({ plan, done: 0 });
  const whole = useSignal<Booklet["whole"]>(null);
  useEffect(() => {
    let isWanted = true;
    const onProgress = (done: number): boolean => {
      if (isWanted) fetching.value = { plan, done };
      return isWanted;
    };
    fetchPuzzles(plan, onProgress).then(
      (puzzles) => {
        if (isWanted) whole.value = { plan, puzzles };
      },
      (error) => {
        if (isWanted) fetching.value = { ...fetching.value, plan, error };
      },
    );
    return () => {
      isWanted = false;
    };
  }, [plan]);
  return {
    ...(fetching.value.plan === plan ? fetching.value : { done: 0 }),
    whole: whole.value,
    isReady: whole.value?.plan === plan,
  };
}

function PrintScreen({ entry, first }: { entry: GameEntry; first: Plan }): VNode {
  const wanted = useSignal(first);
  const isValid = useSignal(true);
  const plan = wanted.value;
  const { query } = plan;
  const { whole, isReady, done, error } = useBooklet(plan);
  useEffect(() => showLink(linkOf(plan)), [plan]);

  const change = (changes: Partial<Plan>): void => {
    wanted.value = { ...wanted.value, ...changes };
  };
  const { title } = namesOf(entry);
  const pages = useMemo(() => whole && <Pages {...whole} name={title} />, [whole, title]);
  useEffect(() => {
    if (!whole || !shows(whole.plan, "solutions")) return;
    // The screen shows only the first page, so the solutions are seen on paper alone.
    const reveal = (): void =>
      markRevealed(whole.puzzles.map(({ view, seed }) => ({ identity: identityOf(entry.id, factsOf(view)), seed })));
    addEventListener("beforeprint", reveal);
    return () => removeEventListener("beforeprint", reveal);
  }, [entry, whole]);
  useEffect(() => {
    if (shows(plan, "seeds")) return;
    // Some browsers print the address on each page, and that holds the seed.
    const listening = new AbortController();
    addEventListener("beforeprint", () => showLink("/sudoku/print"), listening);
    addEventListener("afterprint", () => showLink(linkOf(plan)), listening);
    return () => listening.abort();
  }, [plan]);

  const making = t.making(done, countOf(plan));
  return (
    <Frame title={t.printTitle} hue={entry.hue}>
      <div class="sudoku-print">
        <form
          class="print-options"
          onInput={({ currentTarget }) => {
            isValid.value = currentTarget.matches(":valid");
          }}
          // The browser cannot point at a wrong number that is folded away.
          onInvalidCapture={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
          onSubmit={(event) => {
            event.preventDefault();
            if (isReady) print();
          }}
        >
          <PrintOptions plan={plan} change={change} />
          {error === undefined ? (
            <button type="submit" class="button primary" aria-disabled={!isReady || !isValid.value}>
              {!isValid.value ? game.print : isReady ? t.printPages(pageCount(plan)) : making}
            </button>
          ) : (
            <button type="button" class="button primary" onClick={() => change({})}>
              {shell.tryAgain}
            </button>
          )}
          {!isReady && <progress aria-label={making} value={done} max={countOf(plan)} />}
          <p class="error" role="alert">
            {error !== undefined && explain(error, game)}
          </p>
          <div class="links">
            {query.seed !== undefined && (
              <button type="button" onClick={() => change({ query: { ...query, seed: drawSeed(crypto) } })}>
                {t.otherPuzzles}
              </button>
            )}
            {whole && <a href={hrefOf(whole.puzzles[0].link)}>{t.play}</a>}
          </div>
        </form>
        {pages}
      </div>
    </Frame>
  );
}

export const parameters = ["count", "first", "per", "title", ...PARTS];

/** /sudoku/print takes a puzzle's parameters, `level=rising`, and those above. */
export async function open(parameters: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const layout = readLayout(parameters);
  if (!layout.ok) throw new SameseedError({ ...layout, status: 400, detail: formatMessage(layout) });
  const plan = { ...layout.value, query: await canonicalQuery(puzzleQuery(entry, parameters)) };
  return { content: <PrintScreen entry={entry} first={plan} />, link: linkOf(plan) };
}
