import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { refusalIn } from "../api.ts";
import { Frame } from "../controls/frame.tsx";
import type { Entry, Screen } from "../game.ts";
import { t as shell } from "../locales/index.ts";
import { mendNames, mendValues } from "../mend-link.ts";
import { hrefOf, knownNames, linkAt, unknownIn } from "../puzzle-ref.ts";
import { t } from "../sharing/locales/index.ts";
import { fetchUpdate } from "../update.ts";
import { namesOf } from "../wording.ts";

function UnknownOptions({ entry, url, unknown }: { entry: Entry; url: URL; unknown: [string, string][] }): VNode {
  // A newer release may know them.
  useEffect(() => void fetchUpdate(), []);
  const without = new URL(url);
  for (const [name] of unknown) without.searchParams.delete(name);
  const parts = unknown.map((pair) => `“${pair.join("=").slice(0, 40)}”`);
  return (
    <Frame title={namesOf(entry).title} hue={entry.hue}>
      <section class="card message">
        <h2>{t.unknownTitle}</h2>
        <p>{t.unknown(parts.slice(0, 5).join(", "))}</p>
        <div class="buttons">
          <a class="button primary" href={hrefOf(linkAt(without))}>
            {t.openWithout}
          </a>
          <a class="button" href={hrefOf("/")}>
            {shell.todaysPuzzles}
          </a>
        </div>
      </section>
    </Frame>
  );
}

/** Opens a link that does not work as it stands, if a chat has only mangled it. No option is dropped unasked. */
export async function openUnclear(
  entry: Entry,
  url: URL,
  own: readonly string[],
  open: (url: URL) => Promise<Screen>,
): Promise<Screen> {
  const named = mendNames(url, knownNames(entry, own));
  const mended = mendValues(named);
  try {
    // What looks like punctuation may belong to the value, as the dots of a grid do.
    if (mended.href !== named.href && unknownIn(entry, named.searchParams, own).length === 0) return await open(named);
  } catch (error) {
    if (!refusalIn(error)) throw error;
  }
  const unknown = unknownIn(entry, mended.searchParams, own);
  return unknown.length > 0
    ? { content: <UnknownOptions entry={entry} url={mended} unknown={unknown} /> }
    : open(mended);
}
