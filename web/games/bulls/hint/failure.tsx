import type { VNode } from "preact";
import { refusalIn } from "../../../shell/api.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { explain } from "../../../shell/wording.ts";
import { t } from "../locales/index.ts";

/** Why the solver gave no advice, and a way to ask again if that could help. */
export function Failure({ error, retry }: { error: unknown; retry(): void }): VNode {
  return (
    <>
      <p>{explain(error, t)}</p>
      {!refusalIn(error) && (
        <button type="button" class="button" onClick={retry}>
          {shell.tryAgain}
        </button>
      )}
    </>
  );
}
