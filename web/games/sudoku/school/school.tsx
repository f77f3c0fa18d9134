import type { VNode } from "preact";
import { PRACTICE_TECHNIQUES } from "../../../../worker/games/sudoku/rules/steps.ts";
import type { SudokuLesson } from "../../../../worker/games/sudoku/schemas.ts";
import { api } from "../../../shell/api.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { hrefOf, type Query } from "../../../shell/puzzle-ref.ts";
import { teaching } from "../hint/locales/index.ts";
import { StageFigure } from "../hint/stage-figure.tsx";
import { stagesOfRemoval } from "../hint/stages.tsx";
import { WithTerms } from "../hint/terms.tsx";
import { t } from "../locales/index.ts";
import { lessonLink, linkAfter, Progress, practiceLink, SCHOOL, solvedIn, useRevealed } from "./parts.tsx";

function Lessons({ entry }: { entry: GameEntry }): VNode {
  return (
    <Frame title={t.school} hue={entry.hue}>
      <div class="school">
        <p class="muted">
          <WithTerms text={teaching.school.introduction} />
        </p>
        <ol>
          {PRACTICE_TECHNIQUES.map((technique) => (
            <li key={technique}>
              <a href={hrefOf(lessonLink(technique))}>
                <b>{teaching.techniques[technique].name}</b>
                <Progress solved={solvedIn(technique)} />
              </a>
            </li>
          ))}
        </ol>
      </div>
    </Frame>
  );
}

function Lesson({ entry, example }: { entry: GameEntry; example: SudokuLesson }): VNode {
  const { technique } = example.options;
  useRevealed(example);
  const term = teaching.techniques[technique];
  const subtitle = (
    <>
      <span>{teaching.school.lessonOf(PRACTICE_TECHNIQUES.indexOf(technique) + 1, PRACTICE_TECHNIQUES.length)}</span>
      <Progress solved={solvedIn(technique)} />
    </>
  );
  return (
    <Frame title={term.name} subtitle={subtitle} hue={entry.hue}>
      <div class="school lesson">
        <p>
          <WithTerms text={term.about} except={term} />
        </p>
        <StageFigure stages={stagesOfRemoval(example.steps[0], example)} />
        <div class="buttons">
          <a class="button primary" href={hrefOf(practiceLink(technique))}>
            {teaching.school.practise}
          </a>
          <a class="button" href={hrefOf(`/sudoku?technique=${technique}`)}>
            {teaching.school.wholePuzzle}
          </a>
        </div>
        <div class="links">
          <a href={hrefOf(SCHOOL)}>{teaching.school.allLessons}</a>
          {linkAfter(technique) !== SCHOOL && <a href={hrefOf(linkAfter(technique))}>{teaching.school.nextLesson}</a>}
        </div>
      </div>
    </Frame>
  );
}

/** The list of lessons, or with `technique` one of them. */
export async function open(given: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const technique = given.get("technique");
  if (technique === null) return { content: <Lessons entry={entry} /> };
  return {
    content: <Lesson entry={entry} example={await api.sudoku.lesson({ technique, seed: "example" } as Query)} />,
  };
}

/** This screen has no parameters but those of a puzzle. */
export const parameters = [];
