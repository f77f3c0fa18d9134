import type { VNode } from "preact";
import type { Advice, View } from "../../../../worker/games/bulls/schemas.ts";
import { t } from "../locales/index.ts";
import { askAdvice, useAnswer } from "./advice.ts";
import { Failure } from "./failure.tsx";

/** Rounded as on the screen, so that two guesses that look equal are judged equal. */
const shown = (average: number): number => Number(average.toFixed(average < 100 ? 1 : 0));

function Turn({ guess, advice }: { guess: string; advice?: Advice }): VNode {
  const own = advice?.compared;
  const isAsGood = own && shown(own.averageCase) <= shown(advice.averageCase);
  return (
    <tr>
      <td>{advice?.remaining}</td>
      <td>
        <b>{guess}</b>
        <small>{own && (!own.fits && advice.remaining === 1 ? t.didNotFit : t.leaves(shown(own.averageCase)))}</small>
      </td>
      <td>
        <b>{isAsGood ? "✓" : advice?.guess}</b>
        <small>{advice && (isAsGood ? t.asGood : t.leaves(shown(advice.averageCase)))}</small>
      </td>
    </tr>
  );
}

/** Each guess beside the one that the solver would have made with the same scores. */
export function Review({ view }: { view: View }): VNode {
  const { history } = view;
  const { value, error, retry } = useAnswer(view, () =>
    Promise.all(history.map(({ guess }, turn) => askAdvice(view, history.slice(0, turn), guess))),
  );
  return (
    <section class="card review">
      <h2>{t.review}</h2>
      <p class="muted">{t.reviewMeasure}</p>
      <table aria-busy={!value && error === undefined}>
        <thead>
          <tr>
            {t.reviewHeadings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {history.map(({ guess }, turn) => (
            <Turn key={turn} guess={guess} advice={value?.[turn]} />
          ))}
        </tbody>
      </table>
      {error !== undefined && <Failure error={error} retry={retry} />}
    </section>
  );
}
