import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../../../shell/api.ts";
import { defineLocale } from "../../../shell/language.ts";
import { load } from "../../../shell/load.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import type { SheetProps, Standing } from "../../../shell/runs/run.ts";
import { defineRun, useStanding } from "../../../shell/screens/run.tsx";
import { Board } from "../board/board.tsx";
import { rulesInWords, signed } from "../board/wording.ts";
import { t as table } from "../locales/index.ts";
import { t as sheet } from "../screens/locales/index.ts";
import type { Doudizhu, Props } from "../types.ts";
import { CHOICES, nextDeal, type Scores, totalsOf, wasPlayed } from "./deals.ts";
import "./match.css";

const t = defineLocale({ en: () => import("./locales/en.ts"), zh: () => import("./locales/zh.ts") });

/** What the expert scores with the player's cards: it follows every hint, against the same bots. */
async function expertsScore({ seed, options, settings }: Props["session"]): Promise<number> {
  const deal = { ...options, seed: String(seed) };
  const bot = settings.bot === "easy" ? "easy" : "expert";
  let position = await api.doudizhu.play({ ...deal, moves: [], bot });
  while (!position.view.scores) {
    const { moves, view } = position;
    const move = view.legal.length === 1 ? view.legal[0] : (await api.doudizhu.hint({ ...deal, moves })).move;
    position = await api.doudizhu.play({ ...deal, moves: [...moves, move], bot });
  }
  return position.view.scores[options.seat];
}

/** The expert's score. After a failure it asks again when the network is back, or when Try again is pressed. */
function ExpertsScore({ session }: Props): VNode {
  const points = useSignal<string | null>("…");
  const ask = async (): Promise<void> => {
    points.value = "…";
    points.value = await expertsScore(session).then(signed, () => null);
  };
  useEffect(() => {
    const askAgain = (): unknown => points.peek() === null && ask();
    void ask();
    addEventListener("online", askAgain);
    return () => removeEventListener("online", askAgain);
  }, [session]);
  return (
    <p class="buttons" role="status">
      {points.value === null ? t.noExpert : t.expert(points.value)}
      {points.value === null && (
        <button type="button" class="button" onClick={ask}>
          {shell.tryAgain}
        </button>
      )}
    </p>
  );
}

function Line({ name, scores }: { name: string; scores: Scores }): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {scores.map((points, place) => (
        <td key={place}>{signed(points)}</td>
      ))}
    </tr>
  );
}

/** The deal just played and the running totals of all three. */
function Sheet({ session, results }: SheetProps<Doudizhu, Scores>): VNode | null {
  const last = results[results.length - 1];
  if (!wasPlayed(last)) return null;
  return (
    <>
      <table class="match-sheet">
        <thead>
          <tr>
            <td />
            {table.players.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Line name={t.dealNumber(results.filter(wasPlayed).length)} scores={last} />
          <Line name={t.total} scores={totalsOf(results)} />
        </tbody>
      </table>
      <ExpertsScore session={session} />
    </>
  );
}

function MatchBoard({ session }: Props): VNode {
  const { results } = useStanding<Scores>();
  return <Board session={session} totals={results.some(wasPlayed) ? totalsOf(results) : undefined} />;
}

async function howToPlay(): Promise<{ HowToPlay: () => VNode }> {
  const { HowToPlay } = await load(import("../screens/how-to-play.tsx"));
  return {
    HowToPlay: () => (
      <>
        <p>{t.rules}</p>
        <HowToPlay />
      </>
    ),
  };
}

const isRedeal = ({ results }: Standing<Scores>): boolean => !wasPlayed(results[results.length - 1]);

export const { open, parameters } = defineRun<Doudizhu, Scores>({
  name: "match",
  choices: CHOICES,
  game: { Board: MatchBoard, howToPlay },
  next: nextDeal,
  resultOf: ({ view: { seat, scores } }) => [0, 1, 2].map((place) => scores?.[(seat + place) % 3] ?? 0),
  isResult: (saved) => Array.isArray(saved) && saved.length === 3 && saved.every(Number.isSafeInteger),
  total: ({ results }) => totalsOf(results)[0],
  Sheet,
  words: {
    title: ({ deals, bombs, bidding, doubling }) =>
      [t.title(Number(deals)), ...rulesInWords({ bombs: Number(bombs), bidding, doubling: doubling === "true" })].join(
        " · ",
      ),
    place: ({ results }) => t.dealNumber(results.filter(wasPlayed).length + 1),
    heading(standing) {
      const next = nextDeal(standing);
      if (typeof next === "string") return t[next];
      if (isRedeal(standing)) return table.allPassed;
      return t.deal(standing.results.filter(wasPlayed).length, Number(standing.choices.deals));
    },
    next: (standing) => (isRedeal(standing) ? sheet.newDeal : t.next),
    summary({ results }) {
      const own = results.filter(wasPlayed).map(([points]) => signed(points));
      return [`${own.join(" ")} = ${t.points(signed(totalsOf(results)[0]))}`];
    },
    score: (total) => t.points(signed(total)),
  },
});
