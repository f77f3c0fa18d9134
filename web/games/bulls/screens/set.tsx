import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Variant } from "../../../../worker/games/bulls/rules/guess.ts";
import { readGuess } from "../../../../worker/games/bulls/rules/read-guess.ts";
import { api } from "../../../shell/api.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import { openShare } from "../../../shell/dialogs/open.tsx";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { identityOf, pick } from "../../../shell/puzzle-ref.ts";
import { loadGame } from "../../../shell/session/open.ts";
import { markRevealed } from "../../../shell/store/history.ts";
import { explain, formatMessage } from "../../../shell/wording.ts";
import { spelled, Tiles } from "../board/row.tsx";
import { t as game } from "../locales/index.ts";
import type { Wanted } from "./find-seed.worker.ts";
import { t } from "./locales/index.ts";
import { VariantFields } from "./solver-fields.tsx";
import "./solver.css";

function findSeed(wanted: Wanted): Promise<string> {
  const worker = new Worker(new URL("./find-seed.worker.ts", import.meta.url));
  return new Promise<string>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(wanted);
  }).finally(() => worker.terminate());
}

/** The link of an ordinary puzzle that has this secret. */
async function linkFor(entry: GameEntry, wanted: Wanted): Promise<string> {
  const seed = await findSeed(wanted);
  const [{ identify }, puzzle] = await Promise.all([loadGame(entry), api.bulls.position({ ...wanted.variant, seed })]);
  // Whoever set it knows the answer.
  markRevealed([{ identity: identityOf(entry.id, identify(puzzle)), seed }]);
  return puzzle.link;
}

function SetNumber({ entry, first }: { entry: GameEntry; first: Variant }): VNode {
  const variant = useSignal(first);
  const typed = useSignal("");
  const errorText = useSignal("");
  /** The last secret that was asked for, with its link once that is found. */
  const made = useSignal<{ secret: string; link?: string } | null>(null);

  const edited = (): void => {
    made.value = null;
    errorText.value = "";
  };
  const make = async (): Promise<void> => {
    const secret = readGuess(variant.value, typed.value);
    if (!secret.ok) {
      errorText.value = typed.value.trim() ? formatMessage(secret, game) : t.typeSecret(variant.value.length);
      return;
    }
    errorText.value = "";
    const asked = { secret: secret.value };
    made.value = asked;
    try {
      const link = await linkFor(entry, { variant: variant.value, ...asked });
      if (made.value === asked) made.value = { ...asked, link };
    } catch (error) {
      if (made.value !== asked) return;
      made.value = null;
      errorText.value = explain(error, game);
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!made.value) void make();
  };
  const { secret, link } = made.value ?? {};

  return (
    <Frame title={t.setNumber} hue={entry.hue}>
      <form class="bulls-solver" onSubmit={submit}>
        <p>{t.setNumberHelp}</p>
        <VariantFields
          variant={variant.value}
          onChange={(changed) => {
            variant.value = changed;
            edited();
          }}
        />
        <div class="fields">
          <label class="wide">
            {t.yourSecret}
            <input
              inputmode="numeric"
              autocomplete="off"
              value={typed}
              onInput={({ currentTarget }) => {
                typed.value = currentTarget.value;
                edited();
              }}
            />
          </label>
          <button type="submit" class={secret ? "button" : "button primary"} aria-disabled={secret !== undefined}>
            {t.makeLink}
          </button>
        </div>
        <p class="error" role="alert">
          {errorText}
        </p>
        <div role="status">
          {secret && (
            <div class="card">
              <p class="secret">
                <span class="visually-hidden">{spelled(secret)}</span>
                <Tiles digits={secret} length={secret.length} />
              </p>
              <p>{link ? t.linkReady : t.thinking}</p>
              {link && (
                <button type="button" class="button primary" onClick={() => openShare(link)}>
                  {shell.share}
                </button>
              )}
            </div>
          )}
        </div>
      </form>
    </Frame>
  );
}

export const parameters = [];

export async function open(parameters: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const { options } = await api.bulls.position(pick(parameters, ["length", "symbols", "repeats", "guesses"]));
  return { content: <SetNumber entry={entry} first={options} /> };
}
