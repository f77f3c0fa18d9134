import type { VNode } from "preact";
import { PRACTICE_TECHNIQUES } from "../../../../worker/games/sudoku/rules/steps.ts";
import { hrefOf } from "../../../shell/puzzle-ref.ts";
import { openDialog } from "../../../shell/ui/dialog.tsx";
import { splitAtTerms, type Term } from "./glossary.ts";
import { drawShapes } from "./in-colour.tsx";
import { teaching } from "./locales/index.ts";
import "./terms.css";

function Explanation({ term }: { term: Term }): VNode {
  const technique = PRACTICE_TECHNIQUES.find((name) => teaching.techniques[name] === term);
  return (
    <div class="sudoku-term">
      <p>
        <WithTerms text={term.about} except={term} />
      </p>
      {technique && (
        <a class="button" href={hrefOf(`/sudoku/school?technique=${technique}`)}>
          {teaching.toLesson}
        </a>
      )}
    </div>
  );
}

/** A text in which a tap on a term explains it. */
export function WithTerms({ text, except }: { text: string; except?: Term }): VNode {
  const terms = [...Object.values(teaching.techniques), ...teaching.words];
  return (
    <>
      {splitAtTerms(text, terms).map(({ words, term }) =>
        term && term !== except ? (
          <button
            key={term.name}
            type="button"
            class="term"
            aria-haspopup="dialog"
            onClick={() => openDialog(term.name, <Explanation term={term} />)}
          >
            {words}
          </button>
        ) : (
          drawShapes(words)
        ),
      )}
    </>
  );
}
