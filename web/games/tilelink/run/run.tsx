import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { countTiles } from "../../../../worker/games/tilelink/rules/layouts.ts";
import { isFields } from "../../../shell/checks.ts";
import type { BoardProps } from "../../../shell/game.ts";
import { defineLocale } from "../../../shell/language.ts";
import { load } from "../../../shell/load.ts";
import type { SheetProps } from "../../../shell/runs/run.ts";
import { defineRun, useStanding } from "../../../shell/screens/run.tsx";
import type { Session } from "../../../shell/session/session.ts";
import { Board } from "../board/board.tsx";
import { Direction } from "../board/direction.tsx";
import { t as game } from "../locales/index.ts";
import type { Tilelink } from "../types.ts";
import {
  COMBO_MS,
  comboAfter,
  LEVELS,
  type Level,
  livesAfter,
  NO_COMBO,
  nextLevel,
  pointsOf,
  secondsFor,
  totalOf,
} from "./levels.ts";
import "./run.css";

const t = defineLocale({ en: () => import("./locales/en.ts"), zh: () => import("./locales/zh.ts") });

const HURRY_SECONDS = 15;

const hasCounts = (saved: unknown, names: readonly string[]): boolean =>
  isFields(saved) && names.every((name) => Number.isSafeInteger(saved[name]) && (saved[name] as number) >= 0);

const levelOf = ({ view, options, notes }: Session<Tilelink>): Level => ({
  cleared: view.tilesLeft === 0,
  pairs: (countTiles(options) - view.tilesLeft) / 2,
  bonus: notes?.bonus ?? 0,
  shufflesLeft: view.shufflesLeft,
});

/** It runs on the session's clock, so it stops when the game is paused. */
function TimerBar({ session }: BoardProps<Tilelink>): VNode {
  const allowed = secondsFor(countTiles(session.options));
  const left = Math.max(0, allowed - session.seconds.value);
  useLayoutEffect(() => {
    session.isTimed.value = true;
    if (left === 0) session.giveUp();
  }, [left]);
  return (
    <span
      class={left <= HURRY_SECONDS ? "gauge timer hurry" : "gauge timer"}
      role="img"
      aria-label={t.secondsLeft(left)}
      style={{ "--done": left / allowed }}
    />
  );
}

function Score({ session }: BoardProps<Tilelink>): VNode {
  const { results, choices } = useStanding<Level>();
  const { view, options, notes } = session;
  const isCombo = notes && notes.length > 1 && Date.now() - notes.at < COMBO_MS;
  return (
    <p class="progress">
      <b class="points">{t.points(totalOf([...results, levelOf(session)]))}</b>
      {choices.timer === "on" ? (
        <TimerBar session={session} />
      ) : (
        <span class="gauge" style={{ "--done": 1 - view.tilesLeft / countTiles(options) }} />
      )}
      <span class="corner">
        <Direction gravity={options.gravity} />
        {isCombo && (
          <span key={notes.at} class="combo">
            {t.combo(notes.length)}
          </span>
        )}
      </span>
    </p>
  );
}

function RunBoard({ session }: BoardProps<Tilelink>): VNode {
  const notesAfter = (move: string): Tilelink["notes"] =>
    comboAfter(session.notes ?? NO_COMBO, move, Date.now(), session.hintsUsed.value);
  return <Board session={session} progress={<Score session={session} />} notesAfter={notesAfter} />;
}

function Sheet({ session, results }: SheetProps<Tilelink, Level>): VNode {
  const last = results[results.length - 1];
  const points = pointsOf(last, results.length - 1);
  const parts = [t.forPairs, t.forCombos, t.forLevel].flatMap((name, i) => (points[i] ? `${name} +${points[i]}` : []));
  const next = last.cleared && LEVELS[results.length];
  return (
    <>
      {next && <p>{parts.join(" · ")}</p>}
      {next && <p>{t.upNext(game.options.gravity.values[next.gravity], livesAfter(results))}</p>}
      {!last.cleared && <p>{session.view.stuck && last.shufflesLeft === 0 ? game.lost : t.outOfTime}</p>}
    </>
  );
}

async function howToPlay(): Promise<{ HowToPlay: () => VNode }> {
  const { HowToPlay } = await load(import("../screens/how-to-play.tsx"));
  return {
    HowToPlay: () => (
      <>
        <p>{t.rules}</p>
        <p>{t.scoring}</p>
        <HowToPlay />
      </>
    ),
  };
}

export const { open, parameters } = defineRun<Tilelink, Level>({
  name: "run",
  choices: { timer: ["off", "on"] },
  game: {
    Board: RunBoard,
    howToPlay,
    // With undo, a player would never have to spend a life on a shuffle.
    canUndo: false,
    locale: {
      get options() {
        return game.options;
      },
      get templates() {
        return { ...game.templates, ...t.templates };
      },
    },
    notes: { blank: NO_COMBO, isValid: (saved) => hasCounts(saved, Object.keys(NO_COMBO)) },
  },
  next: ({ results }) => nextLevel(results),
  resultOf: levelOf,
  isResult: (saved) =>
    hasCounts(saved, ["pairs", "bonus", "shufflesLeft"]) && typeof (saved as Level).cleared === "boolean",
  total: ({ results }) => totalOf(results),
  Sheet,
  words: {
    title: ({ timer }) => (timer === "on" ? t.timedTitle : t.title),
    place: ({ results }) => t.level(results.length + 1, LEVELS.length),
    heading({ results }) {
      const next = nextLevel(results);
      if (typeof next !== "string") return t.cleared(results.length);
      return next === "won" ? t.won : t.lost;
    },
    next: () => t.next,
    summary({ results }) {
      const cleared = results.filter((level) => level.cleared).length;
      return ["■".repeat(cleared).padEnd(LEVELS.length, "□"), t.summary(cleared, LEVELS.length, totalOf(results))];
    },
    score: (total) => t.points(total),
  },
});
