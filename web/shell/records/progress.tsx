import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { GameEntry } from "../game.ts";
import { type Bar, histogramOf } from "../history/histogram.ts";
import { firstTriesOf, medianOf, scoresIn } from "../history/records.ts";
import { type GameResult, groupBy } from "../history/results.ts";
import { hrefOf, parametersOf, withoutSeed } from "../puzzle-ref.ts";
import { measureOf, resultInWords } from "../sharing/contest.ts";
import { playerHistory } from "../store/history.ts";
import { formatDate, formatTime, namesOf, puzzleName, scoreInWords } from "../wording.ts";
import { t } from "./locales/index.ts";
import { useVariant } from "./use-variant.ts";

const MOST_VARIANTS = 12;
const RECENT = 5;

/** The results for each set of options, the most played first. */
function byOptions(results: readonly GameResult[]): GameResult[][] {
  const groups = groupBy(results, ({ attempt }) => withoutSeed(attempt.link));
  return [...groups.values()].sort((a, b) => b.length - a.length).slice(0, MOST_VARIANTS);
}

function Chart({ entry, scores }: { entry: GameEntry; scores: readonly number[] }): VNode {
  const bars = histogramOf(scores);
  const most = Math.max(...bars.map(({ count }) => count));
  const latest = bars.findLast(({ from }) => from <= scores[scores.length - 1]);
  const figure = namesOf(entry).score ? String : formatTime;
  const labelOf = ({ from, to }: Bar): string =>
    to === null ? `${figure(from)}+` : from === to ? scoreInWords(entry, from) : t.range(figure(from), figure(to));
  return (
    <table class="chart">
      <caption class="muted">{t.spread}</caption>
      <tbody>
        {bars.map((bar) => (
          <tr key={bar.from} class={bar === latest ? "latest" : undefined}>
            <th scope="row">{labelOf(bar)}</th>
            <td>
              <span style={{ width: `${(100 * bar.count) / most}%` }}>{bar.count}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function VariantOption({ entry, link, value }: { entry: GameEntry; link: string; value: number }): VNode {
  return <option value={value}>{useVariant(entry, link) || t.usualOptions}</option>;
}

/** How the player has done in one game. Scores are compared only among the same options and bots. */
export function GameProgress({ entry }: { entry: GameEntry }): VNode {
  const chosen = useSignal(0);
  const groups = byOptions(firstTriesOf(entry, playerHistory.value));
  const results = groups[chosen.value] ?? [];
  const scores = scoresIn(entry, results);
  const median = medianOf(scores);
  const figures = [
    [t.played, results.length],
    [t.won, results.filter(({ outcome }) => outcome.status === "won").length],
    [t.median, median === null ? "–" : scoreInWords(entry, median)],
  ];
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    chosen.value = Number(currentTarget.value);
  };
  return (
    <section class="game-progress">
      <h2>{t.progress}</h2>
      {groups.length > 0 && (
        <select aria-label={t.options} value={chosen.value} onChange={choose}>
          {groups.map(([{ attempt }], place) => (
            <VariantOption key={attempt.link} entry={entry} link={attempt.link} value={place} />
          ))}
        </select>
      )}
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {scores.length > 0 && <Chart entry={entry} scores={scores} />}
      {results.length > 0 && <h3>{t.recent}</h3>}
      <ul class="rows">
        {results
          .slice(-RECENT)
          .reverse()
          .map(({ attempt: { link, began }, outcome }) => (
            <li key={link}>
              <a href={hrefOf(link)}>
                <p>
                  {resultInWords(measureOf(entry), outcome)}
                  <small>{puzzleName(parametersOf(link).get("seed"))}</small>
                </p>
                <small>{began && formatDate(began.on, { month: "short", day: "numeric" })}</small>
              </a>
            </li>
          ))}
      </ul>
      <p class="muted">{t.firstTriesOnly}</p>
    </section>
  );
}
