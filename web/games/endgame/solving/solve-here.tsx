import { render } from "preact";
import { SameseedError } from "../../../../package/client.ts";
import type { Result } from "../../../../worker/kit/result.ts";
import { Stopped } from "../../../shell/api.ts";
import { address } from "../../../shell/router.ts";
import { t } from "../locales/index.ts";
import type { Question } from "./solver.worker.ts";

/** The Stop dialog appears only after this long. */
const QUIET_MS = 400;

let worker: Worker | undefined;
/** For each request that the worker has not answered yet, the function that settles its promise. */
const waiting = new Set<(result: Result<object> | Stopped) => void>();

function giveUp(why: string): void {
  worker?.terminate();
  worker = undefined;
  for (const settle of waiting) settle(Object.assign(new Stopped(why), { title: t.notSolved }));
}

// Leaving the screen stops its search.
address.subscribe(() => {
  if (waiting.size > 0) giveUp(t.stopped);
});

/** Opens a second dialog, since the page's own may be showing the form. Returns a function that removes it. */
function showProgress(): () => void {
  const host = document.body.appendChild(document.createElement("div"));
  const stop = (): void => giveUp(t.stopped);
  render(
    <dialog aria-labelledby="solving-title" onClose={stop}>
      <div class="sheet">
        <header>
          <h2 id="solving-title">{t.solving}</h2>
        </header>
        <p>{t.solvingHelp}</p>
        <progress aria-labelledby="solving-title" style={{ width: "100%", accentColor: "var(--accent)" }} />
        <button type="button" class="button" onClick={stop}>
          {t.stop}
        </button>
      </div>
    </dialog>,
    host,
  );
  const dialog = host.querySelector("dialog") as HTMLDialogElement;
  dialog.showModal();
  return () => {
    // Closing gives the focus back.
    dialog.close();
    render(null, host);
    host.remove();
  };
}

/** Has a web worker answer in the API's place. If that takes long, the player can stop it. */
export async function solveHere(operation: Question["operation"], input: object): Promise<object> {
  worker ??= new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => giveUp(t.searchFailed);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ operation, input }, [port2]);

  let hideProgress: (() => void) | undefined;
  const timer = setTimeout(() => {
    hideProgress = showProgress();
  }, QUIET_MS);
  const result = await new Promise<Result<object> | Stopped>((resolve) => {
    const settle = (result: Result<object> | Stopped): void => {
      waiting.delete(settle);
      resolve(result);
    };
    waiting.add(settle);
    port1.onmessage = ({ data }) => settle(data);
  });
  clearTimeout(timer);
  hideProgress?.();
  port1.close();
  if (result instanceof Stopped) throw result;
  if (!result.ok) throw new SameseedError({ ...result, status: 422, detail: result.code });
  return result.value;
}
