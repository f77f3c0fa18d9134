import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Daily } from "../../../worker/kit/catalogue.ts";
import { entries } from "../../games/index.ts";
import { today } from "../calendar.ts";
import { openNewGame } from "../dialogs/open.tsx";
import type { Entry } from "../game.ts";
import { settingsOf, withQuery } from "../links.ts";
import { t } from "../locales/index.ts";
import { address } from "../router.ts";
import { progressOf, type Saves, streakOf } from "../saves/records.ts";
import { allSaves } from "../saves/saves.ts";
import { Frame } from "../ui/frame.tsx";
import { ICONS, Icon } from "../ui/icon.tsx";
import { formatDate, namesOf } from "../wording.ts";
import { Unfinished } from "./unfinished.tsx";
import "./home.css";

function DailyCard({ entry, link, saves }: { entry: Entry; link: string; saves: Saves }): VNode {
  const { title, tagline } = namesOf(entry);
  const page = withQuery(link, settingsOf(entry));
  const progress = progressOf(saves.get(page), entry);
  const streak = streakOf(entry, saves, today.value).current;
  return (
    <li class="daily tinted" style={{ "--hue": entry.hue }}>
      <a href={page}>
        <span class="picture">
          <img src={`/v1${link.replace("?", "/board.svg?")}`} alt="" />
        </span>
        <h3>{title}</h3>
        <p class="muted">{streak > 0 ? t.streak(streak) : tagline}</p>
        <span class={`button ${progress === "fresh" || progress === "playing" ? "primary" : ""}`}>
          {progress === "won" && <Icon path={ICONS.check} />}
          {t.progress[progress]}
        </span>
      </a>
      <button type="button" aria-label={t.newOf(title)} onClick={() => openNewGame(entry)}>
        {t.newGame}
      </button>
    </li>
  );
}

export function HomeScreen({ daily }: { daily: Daily }): VNode {
  const saves = allSaves();
  const isStale = today.value !== daily.date;
  useEffect(() => {
    if (isStale) address.value = new URL(location.href);
  }, [isStale]);
  return (
    <Frame title="Sameseed">
      <div class="home">
        <p class="motto">{t.motto}</p>
        <section>
          <h2>
            {t.todaysPuzzles}{" "}
            <span class="muted">{formatDate(daily.date, { weekday: "long", month: "long", day: "numeric" })}</span>
          </h2>
          <ul class="dailies">
            {entries.map((entry) => {
              const puzzle = daily.puzzles.find(({ game }) => game === entry.id);
              return puzzle && <DailyCard key={entry.id} entry={entry} link={puzzle.link} saves={saves} />;
            })}
          </ul>
        </section>
        <Unfinished saves={saves} />
      </div>
    </Frame>
  );
}
