import type { VNode } from "preact";
import { t } from "../locales/index.ts";
import { site } from "../site.ts";

/** Replaces a part that could not be loaded. Only a reload is sure to help: a new release may have replaced it. */
export function Unreachable(): VNode {
  return (
    <div class="buttons" role="alert">
      <p>{t.unreachable(site.name)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t.tryAgain}
      </button>
    </div>
  );
}
