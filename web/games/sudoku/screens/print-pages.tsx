import type { VNode } from "preact";
import { QrCode } from "../../../shell/dialogs/qr-code.tsx";
import { t as shell } from "../../../shell/locales/index.ts";
import { absolute } from "../../../shell/puzzle-ref.ts";
import { Diagram } from "../board/diagram.tsx";
import { t } from "../locales/index.ts";
import type { Plan, Printed } from "./booklet.ts";
import "./print-pages.css";

const SOLUTIONS_PER_PAGE = 12;

type Numbered = Printed & { readonly number: number };

function inPages(puzzles: readonly Printed[], size: number): Numbered[][] {
  const numbered = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  return Array.from({ length: Math.ceil(puzzles.length / size) }, (_, page) =>
    numbered.slice(page * size, (page + 1) * size),
  );
}

export const pageCount = (count: number, { perPage, withSolutions }: Plan): number =>
  Math.ceil(count / perPage) + (withSolutions ? Math.ceil(count / SOLUTIONS_PER_PAGE) : 0);

function Puzzle({ number, seed, options: { level, symmetry }, link, givens }: Numbered): VNode {
  return (
    <figure>
      <Diagram view={{ givens, grid: givens }} label={t.grid} />
      <figcaption>
        <p>
          <b>{number}</b> {level && t.presets[level]}
          {symmetry === "none" && ` · ${t.options.symmetry.values.none}`}
          <small>{seed ?? shell.ownPuzzle}</small>
        </p>
        <QrCode text={absolute(link)} label={shell.qrCode} />
      </figcaption>
    </figure>
  );
}

function Solution({ number, givens, solution }: Numbered): VNode {
  return (
    <figure>
      <Diagram view={{ givens, grid: solution }} label={t.grid} />
      <figcaption>
        <b>{number}</b>
      </figcaption>
    </figure>
  );
}

/** The booklet: numbered puzzles, then their solutions, small. The screen shows only the first page. */
export function Pages({ puzzles, plan, title }: { puzzles: readonly Printed[]; plan: Plan; title: string }): VNode {
  const pages = [
    ...inPages(puzzles, plan.perPage).map((items) => ({ kind: `per-${plan.perPage}`, title, items, Item: Puzzle })),
    ...inPages(plan.withSolutions ? puzzles : [], SOLUTIONS_PER_PAGE).map((items) => ({
      kind: "solved",
      title: t.solutions,
      items,
      Item: Solution,
    })),
  ];
  return (
    <div class="booklet">
      {pages.map(({ kind, title, items, Item }, page) => (
        <section key={page} class={`paper-sheet ${kind}`}>
          <h2>{title}</h2>
          <div>
            {items.map((item) => (
              <Item key={item.number} {...item} />
            ))}
          </div>
          <p>{[`Sameseed · ${location.host}`, pages.length > 2 && page + 1].filter(Boolean).join(" · ")}</p>
        </section>
      ))}
    </div>
  );
}
