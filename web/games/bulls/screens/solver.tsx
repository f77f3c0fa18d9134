import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SuspectAnalysis } from "../../../../worker/games/bulls/messages/en.ts";
import { formatScore } from "../../../../worker/games/bulls/rules/guess.ts";
import { scoreOf } from "../../../../worker/games/bulls/rules/score.ts";
import type { Advice, Clue } from "../../../../worker/games/bulls/schemas.ts";
import { type ApiRefusal, api, refusalIn } from "../../../shell/api.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { hrefOf, pick } from "../../../shell/puzzle-ref.ts";
import { showLink } from "../../../shell/router.ts";
import { formatMessage } from "../../../shell/wording.ts";
import { Tiles } from "../board/row.tsx";
import { askAdvice, useAnswer } from "../hint/advice.ts";
import { Failure } from "../hint/failure.tsx";
import { t as game } from "../locales/index.ts";
import { t } from "./locales/index.ts";
import { ClueForm, ClueRow, VariantFields } from "./solver-fields.tsx";
import { readClues, type SolverState, solverLink } from "./solver-link.ts";
import "./solver.css";

type Outlook = Pick<Advice, "remaining" | "guess" | "candidates" | "reason">;

/** When one score is wrong, the game goes on among the secrets that fit all the others. */
function outlookDespite(refusal: ApiRefusal | null): Outlook | undefined {
  if (refusal?.code !== "contradiction") return undefined;
  const { next, remaining, candidates } = refusal.args as SuspectAnalysis;
  return next ? { guess: next, remaining, candidates, reason: refusal } : undefined;
}

function Verdict({ remaining, guess, candidates, reason }: Outlook): VNode {
  return (
    <>
      <h2>{remaining === 1 ? t.found : t.tryNext}</h2>
      <p class="secret">
        <Tiles digits={guess} length={guess.length} />
      </p>
      <p>{formatMessage(reason, game)}</p>
      {remaining > 2 && remaining === candidates.length && <p class="muted">{candidates.join(" · ")}</p>}
    </>
  );
}

/** The text under a row whose score may have caused the contradiction. */
function warningFor({ guess }: Clue, turn: number, refusal: ApiRefusal | null): string | undefined {
  const { suspects, secret, cause } = refusal?.args ?? {};
  if (!Array.isArray(suspects) || (cause && !secret)) return turn === refusal?.moveIndex ? t.cannotBeRight : undefined;
  if (!suspects.includes(turn)) return undefined;
  return typeof secret === "string" ? t.shouldBe(formatScore(scoreOf(secret, guess))) : t.mayBeWrong;
}

function Solver({ first, hue }: { first: SolverState; hue: number }): VNode {
  const current = useSignal(first);
  const { variant, clues } = current.value;
  const { value, error, retry } = useAnswer(current.value, () => askAdvice(variant, clues));
  const outlook = value ?? outlookDespite(refusalIn(error));
  const card = useRef<HTMLDivElement>(null);
  // Each score pushes the answer further down.
  useLayoutEffect(() => {
    if (clues.length > 0 && (value || error)) card.current?.scrollIntoView({ block: "nearest" });
  }, [value, error]);
  const change = (changes: Partial<SolverState>): void => {
    current.value = { ...current.value, ...changes };
    showLink(solverLink(current.value));
  };
  return (
    <Frame title={t.solverTitle} hue={hue}>
      <div class="bulls-solver">
        <p>{t.solverHelp}</p>
        <VariantFields variant={variant} onChange={(changed) => change({ variant: changed })} />
        <ol aria-label={game.history}>
          {clues.map((clue, turn) => (
            <ClueRow
              key={turn}
              clue={clue}
              length={variant.length}
              warning={warningFor(clue, turn, refusalIn(error))}
              onChange={(changed) =>
                change({ clues: clues.flatMap((other) => (other === clue ? (changed ?? []) : other)) })
              }
            />
          ))}
        </ol>
        <ClueForm variant={variant} advised={outlook?.guess} onAdd={(clue) => change({ clues: [...clues, clue] })} />
        <div ref={card} class="card" role="status">
          {outlook && <Verdict {...outlook} />}
          {!outlook && error !== undefined && <Failure error={error} retry={retry} />}
          {!outlook && error === undefined && <p class="muted">{t.thinking}</p>}
        </div>
      </div>
      <div class="links">
        <a href={hrefOf("/bulls")}>{t.playHere}</a>
      </div>
    </Frame>
  );
}

export const parameters = ["scores"];

export async function open(parameters: URLSearchParams, { hue }: GameEntry): Promise<Screen> {
  // The API reads the link's options, fills in the defaults, and refuses what is out of range.
  const { options } = await api.bulls.position(pick(parameters, ["length", "symbols", "repeats"]));
  const first = { variant: options, clues: readClues(parameters.get("scores")) };
  return { content: <Solver first={first} hue={hue} />, link: solverLink(first) };
}
