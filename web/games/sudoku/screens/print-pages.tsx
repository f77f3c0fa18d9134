import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { QrCode } from "../../../shell/dialogs/qr-code.tsx";
import { t as shell } from "../../../shell/locales/index.ts";
import { absolute } from "../../../shell/puzzle-ref.ts";
import { site } from "../../../shell/site.ts";
import { Diagram } from "../board/diagram.tsx";
import { kindName } from "../kinds.ts";
import { t as game } from "../locales/index.ts";
import { countOf, type Plan, type Printed, shows } from "./booklet.ts";
import { t } from "./locales/index.ts";
import "./print-pages.css";

const SOLUTIONS_PER_PAGE = 12;

export const pageCount = (plan: Plan): number =>
  Math.ceil(countOf(plan) / plan.perPage) +
  (shows(plan, "solutions") ? Math.ceil(countOf(plan) / SOLUTIONS_PER_PAGE) : 0);

interface ItemProps {
  puzzle: Printed;
  number: number;
  plan: Plan;
}

// Hundreds of grids and QR codes are too slow to draw again for each letter of a title, so each is kept.

function Puzzle({ puzzle: { seed, options, link, view }, number, plan }: ItemProps): VNode {
  const hasCode = shows(plan, "qr");
  const grid = useMemo(() => <Diagram view={view} label={game.grid} />, [view]);
  const code = useMemo(() => hasCode && <QrCode text={absolute(link)} label={shell.qrCode} />, [hasCode, link]);
  return (
    <figure>
      {grid}
      <figcaption>
        <p>
          <b>{number}</b> {options.level && game.presets[options.level]}
          {options.symmetry === "none" && ` · ${game.options.symmetry.values.none}`}
          {shows(plan, "seeds") && <small>{seed ?? shell.ownPuzzle}</small>}
        </p>
        {code}
      </figcaption>
    </figure>
  );
}

/** A solution is printed without its cages, which would crowd so small a grid. */
function Solution({ puzzle: { view, solution = view.grid }, number }: ItemProps): VNode {
  return (
    <figure>
      {useMemo(
        () => (
          <Diagram view={{ ...view, cages: [], grid: solution }} label={game.grid} />
        ),
        [view, solution],
      )}
      <figcaption>
        <b>{number}</b>
      </figcaption>
    </figure>
  );
}

/** About how many ems wide a text is, so that a long title can shrink to fit its line. */
const widthOf = (text: string): number =>
  [...text].reduce((width, letter) => width + (/[^ -\u2e7f]|[A-Zmw]/.test(letter) ? 1 : 0.58), 0);

/** The booklet: numbered puzzles, then their solutions, small. The screen shows only the first page. */
export function Pages({ puzzles, plan, name }: { puzzles: readonly Printed[]; plan: Plan; name: string }): VNode {
  const [{ options }] = puzzles;
  const kind = kindName(options);
  const title = plan.title.trim() || [name, kind].filter(Boolean).join(" · ");
  const startsOf = (size: number): number[] => puzzles.flatMap((_, index) => (index % size === 0 ? index : []));
  const pages = [
    ...startsOf(plan.perPage).map((start) => ({ start, size: plan.perPage, isSolved: false })),
    ...(shows(plan, "solutions") ? startsOf(SOLUTIONS_PER_PAGE) : []).map((start) => ({
      start,
      size: SOLUTIONS_PER_PAGE,
      isSolved: true,
    })),
  ];
  const credit = shows(plan, "credit") && `${site.name} · ${location.host}${site.path}`;
  return (
    <div class="booklet">
      {pages.map(({ start, size, isSolved }, page) => {
        const [heading, Item] = isSolved ? [t.solutions, Solution] : [title, Puzzle];
        return (
          <section key={`${size} ${start}`} class={`paper-sheet ${isSolved ? "solved" : `per-${size}`}`}>
            <header>
              <h2 style={{ "--ems": widthOf(heading) }}>{heading}</h2>
              {!isSolved && shows(plan, "pupil") && <p class="pupil">{t.pupil}</p>}
              {!isSolved && kind && <p>{t.sheetRules[options.variant ?? "boxes"](options.size ?? 9)}</p>}
            </header>
            <div>
              {puzzles.slice(start, start + size).map((puzzle, at) => (
                <Item key={puzzle.link} puzzle={puzzle} number={plan.first + start + at} plan={plan} />
              ))}
            </div>
            <p>{[credit, pages.length > 2 && page + 1].filter(Boolean).join(" · ")}</p>
          </section>
        );
      })}
    </div>
  );
}
