import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CLASSIC } from "../../../../worker/games/sudoku/rules/shape.ts";
import type { SudokuLesson, SudokuStep } from "../../../../worker/games/sudoku/schemas.ts";
import { api } from "../../../shell/api.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import { keyOf } from "../../../shell/fingerprint.ts";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { atScreen, hrefOf, identityOf, pick } from "../../../shell/puzzle-ref.ts";
import { isRevealed, markRevealed } from "../../../shell/store/history.ts";
import { loadPuzzle } from "../../../shell/store/load.ts";
import { ICONS, Icon } from "../../../shell/ui/icon.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { Cells } from "../board/cells.tsx";
import { Diagram } from "../board/diagram.tsx";
import { highlights } from "../board/highlights.ts";
import { filledIn, has, marksIn, without } from "../board/notes.ts";
import { typedDigit } from "../board/press.ts";
import { useArrowKeys } from "../board/selection.ts";
import { teaching } from "../hint/locales/index.ts";
import { clueOf, stagesOfRemoval } from "../hint/stages.tsx";
import { WithTerms } from "../hint/terms.tsx";
import {
  EXERCISES,
  lessonLink,
  linkAfter,
  Progress,
  practiceLink,
  recordSolved,
  SCHOOL,
  solvedIn,
  useRevealed,
} from "./parts.tsx";
import { objectionTo } from "./verdict.ts";
import "../board/board.css";

/** How an exercise ended: with the pattern that the player found, or was shown. */
interface Ending {
  readonly step: SudokuStep;
  readonly wasFound: boolean;
}

/** An exercise's identity. Once its answer has been shown, solving it does not count. */
const exerciseOf = ({ options, givens }: SudokuLesson): string =>
  identityOf("sudoku/practice", [options.technique, givens]);

/** What to do after an exercise. It takes the focus, since the keys that were in use have gone. */
function Onward({ lesson, wasFound }: { lesson: SudokuLesson; wasFound: boolean }): VNode {
  const { technique } = lesson.options;
  const { school } = teaching;
  const main = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), []);
  const onward = linkAfter(technique);
  const isFinished = wasFound && solvedIn(technique) === EXERCISES;
  const another = [practiceLink(technique), school.another];
  const [other, primary] = isFinished
    ? [another, [onward, onward === SCHOOL ? school.allLessons : school.nextLesson]]
    : [[lessonLink(technique), school.backToLesson], another];
  return (
    <div class="buttons">
      <a class="button" href={hrefOf(other[0])}>
        {other[1]}
      </a>
      <a ref={main} class="button primary" href={hrefOf(primary[0])}>
        {primary[1]}
      </a>
    </div>
  );
}

/** A puzzle at the moment when it needs a technique. The player names a candidate that the technique removes. */
function Practice({ entry, lesson }: { entry: GameEntry; lesson: SudokuLesson }): VNode {
  const { options, seed, grid, known, steps } = lesson;
  const { technique } = options;
  const { school } = teaching;
  const { name } = teaching.techniques[technique];
  const notes = without(filledIn({}, lesson), known);
  const selected = useSignal(grid.indexOf("0"));
  const feedback = useSignal<(() => string) | null>(null);
  const hasClue = useSignal(false);
  const ending = useSignal<Ending | null>(null);

  const strike = (digit: number): void => {
    const cell = CLASSIC.cellName(selected.value);
    const step = steps.find(({ eliminations }) => eliminations.some((one) => one.cell === cell && one.digit === digit));
    const isNoted = has(marksIn(notes, cell), digit);
    const why = (): string =>
      isNoted
        ? teaching.school.objections[objectionTo({ cell, digit }, technique, steps)]({ cell, digit })
        : teaching.school.notNoted(digit, cell);
    feedback.value = step ? null : why;
    playSound(step ? "win" : "refuse");
    if (!step) return;
    if (!isRevealed(exerciseOf(lesson))) recordSolved(technique, String(seed));
    ending.value = { step, wasFound: true };
  };
  const help = (): void => {
    feedback.value = null;
    if (hasClue.value) {
      markRevealed([{ identity: exerciseOf(lesson), seed: null }]);
      ending.value = { step: steps[0], wasFound: false };
    }
    hasClue.value = true;
  };
  useRevealed(lesson);
  useArrowKeys(selected, CLASSIC, () => !ending.value);
  useKeys((event) => {
    const digit = typedDigit(event)?.digit;
    if (ending.value || !(digit || plainKey(event) === "h")) return false;
    if (digit) strike(digit);
    else help();
    return true;
  });

  const answer = ending.value && stagesOfRemoval(ending.value.step, lesson)[0];
  const stage = answer ?? (hasClue.value ? clueOf({ code: technique, args: steps[0].args }, lesson) : null);
  const board = (
    <div class="grid">
      <Diagram view={lesson} notes={notes} {...(stage?.diagram(notes) ?? highlights(lesson, selected.value))} />
      <Cells view={lesson} notes={notes} selected={selected} isReadOnly={answer !== null} />
    </div>
  );
  const verdict = solvedIn(technique) === EXERCISES ? school.finished : school.right;
  const subtitle = (
    <>
      <span>{school.practice}</span>
      <Progress solved={solvedIn(technique)} />
    </>
  );
  return (
    <Frame title={name} subtitle={subtitle} hue={entry.hue} game={{}}>
      <Layout class={`sudoku practice ${answer ? "" : "playing"} ${stage ? "with-overlay" : ""}`} board={board}>
        <div class="controls">
          <div class={`notice ${feedback.value ? "refusal" : "advice"}`}>
            <p role="status">
              {ending.value?.wasFound && <b>{verdict} </b>}
              {feedback.value && <b>{feedback.value()} </b>}
              {stage?.content() ?? <WithTerms text={school.task(name)} />}
            </p>
          </div>
          {ending.value ? (
            <Onward lesson={lesson} wasFound={ending.value.wasFound} />
          ) : (
            <fieldset class="keypad" aria-label={school.keys}>
              {CLASSIC.digits.map((digit) => (
                <button
                  key={digit}
                  type="button"
                  class={has(marksIn(notes, CLASSIC.cellName(selected.value)), digit) ? undefined : "spent"}
                  aria-label={school.remove(digit)}
                  onClick={() => strike(digit)}
                >
                  <b>{digit}</b>
                </button>
              ))}
              <button type="button" class="erase" onClick={help}>
                <Icon path={ICONS.hint} />
                <small>{hasClue.value ? teaching.show : shell.hint}</small>
              </button>
            </fieldset>
          )}
        </div>
      </Layout>
    </Frame>
  );
}

export async function open(given: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const lesson = await api.sudoku.lesson(pick(given, ["seed", "edition", "technique"]));
  await loadPuzzle({ puzzle: keyOf(exerciseOf(lesson)) });
  return { content: <Practice entry={entry} lesson={lesson} />, link: atScreen(lesson.link, "practice") };
}

/** This screen has no parameters but those of a puzzle. */
export const parameters = [];
