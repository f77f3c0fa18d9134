import type { VNode } from "preact";
import { formatScore, type Score } from "../../../../worker/games/bulls/rules/guess.ts";
import { t } from "../locales/index.ts";
import type { Marks } from "../types.ts";
import "./row.css";

/** Digits for a screen reader to say one by one. */
export const spelled = (digits: string): string => [...digits].join(" ");

export function Tiles({ digits, length, marks }: { digits: string; length: number; marks?: Marks }): VNode {
  return (
    <span class="bulls-tiles" aria-hidden="true">
      {Array.from({ length }, (_, place) => (
        <span key={place} class={place === digits.length ? "next" : undefined} data-mark={marks?.[digits[place]]}>
          {digits[place]}
        </span>
      ))}
    </span>
  );
}

/** A score in letters, and as pegs: full for a bull, hollow for a cow. */
export function Pegs({ score, length }: { score: Score; length: number }): VNode {
  const kindOf = (peg: number): string =>
    peg < score.bulls ? "bull" : peg < score.bulls + score.cows ? "cow" : "miss";
  return (
    <span class="bulls-score">
      <b aria-hidden="true">{formatScore(score)}</b>
      <span role="img" aria-label={t.score(score)}>
        {Array.from({ length }, (_, peg) => (
          <i key={peg} class={kindOf(peg)} />
        ))}
      </span>
    </span>
  );
}
