import type { VNode } from "preact";
import type { Advice, View } from "../../../../worker/games/bulls/schemas.ts";
import { explain } from "../../../shell/wording.ts";
import { t } from "../locales/index.ts";
import { askAdvice, useAnswer } from "./advice.ts";

function Turn({ guess, advice }: { guess: string; advice?: Advice }): VNode {
  const own = advice?.compared;
  const isBest = advice && (advice.guess === guess || (own?.fits && advice.remaining <= 2));
  return (
    <tr>
      <td>{advice?.remaining}</td>
      <td>
        <b>{guess}</b>
        <small>{own && (!own.fits && advice.remaining === 1 ? t.didNotFit : t.atWorst(own.worstCase))}</small>
      </td>
      <td>
        <b>{isBest ? "✓" : advice?.guess}</b>
        <small>{advice && (isBest ? t.asGood : t.atWorst(advice.worstCase))}</small>
      </td>
    </tr>
  );
}

/** Each guess beside the one that the solver would have made with the same scores. */
export function Review({ view }: { view: View }): VNode {
  const { history } = view;
  const { value, error } = useAnswer(view, async () => {
    const turns = await Promise.all(history.map(({ guess }, turn) => askAdvice(view, history.slice(0, turn), guess)));
    // With distinct digits all openings are alike, so the player's own is as good as any.
    return view.repeats ? turns : [{ ...turns[0], guess: history[0].guess }, ...turns.slice(1)];
  });
  return (
    <section class="card review">
      <h2>{t.review}</h2>
      <table>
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
      {error !== undefined && <p class="error">{explain(error, t)}</p>}
    </section>
  );
}
