import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { escapeMarkup } from "../../../worker/kit/picture/markup.ts";
import { dailyDate, dailyLink } from "../calendar.ts";
import { language } from "../language.ts";
import { absolute, withQuery } from "../puzzle-ref.ts";
import type { Session } from "../session/session.ts";
import { t } from "../sharing/locales/index.ts";
import { useCopy } from "../sharing/use-copy.tsx";
import { namesOf } from "../wording.ts";
import { chosenOptions } from "./open.tsx";

function frameFor(link: string, title: string): string {
  const address = absolute(withQuery(link, { embed: true, lang: language.value }));
  const attributes = `title="${escapeMarkup(title)}" width="100%" height="600" style="border:0"`;
  return `<iframe src="${address.replaceAll("&", "&amp;")}" ${attributes} allow="clipboard-write; web-share"></iframe>`;
}

/** The HTML that puts this puzzle, or each day's with the same options, in another site. */
export function Snippet({ session }: { session: Session }): VNode {
  const { entry, link, seed, settings } = session;
  const isDaily = useSignal(dailyDate(seed) !== null);
  const toggle = (): void => {
    isDaily.value = !isDaily.value;
  };
  const [copy, status] = useCopy();
  // Without options, the frame follows the site's options for each weekday.
  const date = dailyDate(seed);
  const options = date && link === dailyLink(entry, date) ? {} : chosenOptions(session);
  const daily = withQuery(`/${entry.id}/daily`, { ...options, ...settings });
  const html = frameFor(isDaily.value ? daily : link, namesOf(entry).title);
  return (
    <>
      <p>{t.embed.help}</p>
      <div class="menu">
        <button type="button" aria-pressed={isDaily.value} onClick={toggle}>
          {t.embed.daily}
        </button>
      </div>
      <code class="share-text snippet">{html}</code>
      <button type="button" class="button primary" onClick={() => copy(html)}>
        {t.embed.copy}
      </button>
      {status}
    </>
  );
}
