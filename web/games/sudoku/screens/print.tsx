import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Entry, Screen } from "../../../shell/game.ts";
import { parametersOf, pick, puzzleQuery, type Query, withQuery } from "../../../shell/links.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { showLink } from "../../../shell/router.ts";
import { Frame } from "../../../shell/ui/frame.tsx";
import { explain, namesOf } from "../../../shell/wording.ts";
import { Diagram } from "../board/diagram.tsx";
import { t } from "../locales/index.ts";
import { fetchSheet, type Printed } from "./print-sheet.ts";
import "./print.css";

interface PrintJob {
  readonly puzzles: readonly Printed[];
  readonly withSolutions: boolean;
}

const linkOf = ({ puzzles, withSolutions }: PrintJob): string =>
  withQuery(puzzles[0].link.replace("?", "/print?"), { count: puzzles.length, solutions: withSolutions });

async function jobFor(parameters: URLSearchParams, entry: Entry): Promise<PrintJob> {
  const puzzles = await fetchSheet(puzzleQuery(entry, parameters), parameters.get("count") === "4");
  return { puzzles, withSolutions: parameters.get("solutions") !== "false" };
}

function Paper({ puzzles, title, solved }: { puzzles: readonly Printed[]; title: string; solved?: boolean }): VNode {
  return (
    <section class={`paper-sheet ${puzzles.length > 1 ? "four" : "one"} ${solved ? "solved" : ""}`}>
      <h2>{title}</h2>
      {puzzles.map(({ seed, options: { level, symmetry }, link, givens, solution }) => (
        <figure key={link}>
          <Diagram view={{ givens, grid: solved ? solution : givens }} label={t.grid} />
          <figcaption>
            <b>
              {level && t.presets[level]}
              {symmetry === "none" && ` · ${t.options.symmetry.values.none}`}
            </b>
            <span>{seed ?? shell.ownPuzzle}</span>
          </figcaption>
        </figure>
      ))}
      <p>Sameseed · {location.host}</p>
    </section>
  );
}

function PrintScreen({ entry, first }: { entry: Entry; first: PrintJob }): VNode {
  const job = useSignal(first);
  const errorText = useSignal("");
  /** What was last asked for. An answer to anything older is dropped. */
  const wanted = useRef(parametersOf(linkOf(first)));
  const choose = async (changes: Query, kept = [...wanted.current.keys()]): Promise<void> => {
    const parameters = new URLSearchParams({ ...pick(wanted.current, kept), ...changes });
    wanted.current = parameters;
    try {
      const next = await jobFor(parameters, entry);
      if (wanted.current !== parameters) return;
      job.value = next;
      errorText.value = "";
      showLink(linkOf(next));
    } catch (error) {
      if (wanted.current !== parameters) return;
      errorText.value = explain(error, t);
    }
    wanted.current = parametersOf(linkOf(job.value));
  };
  const { puzzles, withSolutions } = job.value;
  const [{ link, options }] = puzzles;
  const choices = (name: string, label: string, labels: Query, chosen: string): VNode => (
    <fieldset>
      <legend>{label}</legend>
      {Object.entries(labels).map(([value, text]) => (
        <button
          key={value}
          type="button"
          class="button"
          aria-pressed={value === chosen}
          onClick={() => choose({ [name]: value })}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );

  return (
    <Frame title={t.printTitle} hue={entry.hue}>
      <div class="sudoku-print">
        <div class="print-options">
          {options.level && choices("level", t.options.level.label, t.presets, options.level)}
          {options.level && choices("count", t.perSheet, { 1: "1", 4: "4" }, String(puzzles.length))}
          {choices("solutions", t.withSolutions, { true: shell.yes, false: shell.no }, String(withSolutions))}
          <button type="button" class="button primary" onClick={() => print()}>
            {t.print}
          </button>
          <div class="links">
            <button type="button" onClick={() => choose({}, ["level", "symmetry", "count", "solutions"])}>
              {t.otherPuzzles}
            </button>
            <a href={link}>{t.play}</a>
          </div>
          <p class="error" role="alert">
            {errorText}
          </p>
        </div>
        <Paper puzzles={puzzles} title={namesOf(entry).title} />
        {withSolutions && <Paper puzzles={puzzles} title={t.solutions} solved />}
      </div>
    </Frame>
  );
}

/** /sudoku/print takes a puzzle's parameters, and `count=4` and `solutions=false`. */
export async function open(parameters: URLSearchParams, entry: Entry): Promise<Screen> {
  const job = await jobFor(parameters, entry);
  return { content: <PrintScreen entry={entry} first={job} />, link: linkOf(job) };
}
