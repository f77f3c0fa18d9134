import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isDamaged } from "../../../worker/kit/encoding.ts";
import { canonicalSeed } from "../../../worker/kit/seed.ts";
import { refusalIn } from "../api.ts";
import { Frame } from "../controls/frame.tsx";
import type { GameEntry, Screen } from "../game.ts";
import { t as shell } from "../locales/index.ts";
import { mendNames, mendValues, withSeedUnescaped } from "../mend-link.ts";
import { hasOddSeed, hrefOf, knownNames, linkAt, unknownIn } from "../puzzle-ref.ts";
import { reopen } from "../router.ts";
import { t } from "../sharing/locales/index.ts";
import { readItem, writeItem } from "../store/storage.ts";
import { fetchUpdate } from "../update.ts";
import { namesOf } from "../wording.ts";

function UnknownOptions({ entry, url, unknown }: { entry: GameEntry; url: URL; unknown: [string, string][] }): VNode {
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

/** The key of the item which says that the player means this seed as it stands. */
const literalKey = ({ searchParams }: URL): string => `seed:${searchParams.get("seed")?.toLowerCase()}`;

/** A seed is any text, so both readings are offered. */
function TwoSeeds({ entry, literal, mended }: { entry: GameEntry; literal: URL; mended: URL }): VNode {
  const [asItStands, asSent] = [literal, mended].map(({ searchParams }) =>
    t.openSeed(String(searchParams.get("seed"))),
  );
  const keep = (): void => {
    writeItem(literalKey(literal), "meant");
    reopen();
  };
  return (
    <Frame title={namesOf(entry).title} hue={entry.hue}>
      <section class="card message">
        <h2>{t.twoSeedsTitle}</h2>
        <p>{t.twoSeeds}</p>
        <a class="button primary" href={hrefOf(linkAt(mended))}>
          {asSent}
        </a>
        <button type="button" class="button" onClick={keep}>
          {asItStands}
        </button>
      </section>
    </Frame>
  );
}

/** Opens a link that does not work as it stands, if a chat has only mangled it. No option is dropped unasked. */
export async function openUnclear(
  entry: GameEntry,
  url: URL,
  own: readonly string[],
  open: (url: URL) => Promise<Screen>,
): Promise<Screen> {
  const named = mendNames(url, knownNames(entry, own));
  if (hasOddSeed(named) && readItem(literalKey(named)) === null) {
    const other = withSeedUnescaped(named);
    const [isLiteral, isOther] = [named, other].map(
      ({ searchParams }) => canonicalSeed(String(searchParams.get("seed"))).ok,
    );
    const mayBeOther = isOther && other.href !== named.href && !isDamaged(other.search);
    // With "?seed%3Dfig", the chat has escaped the whole query.
    if (mayBeOther && (!isLiteral || !url.searchParams.has("seed"))) return openUnclear(entry, other, own, open);
    if (mayBeOther) return { content: <TwoSeeds entry={entry} literal={named} mended={other} /> };
  }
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
