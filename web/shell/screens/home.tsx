import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { optionsOn } from "../../../worker/kit/site.ts";
import { entries } from "../../games/index.ts";
import { apiOf } from "../api.ts";
import { dailyIndex, dailyLinks, hasLevels, today } from "../calendar.ts";
import { Frame } from "../controls/frame.tsx";
import { openNewGame } from "../dialogs/open.tsx";
import { isWebKit } from "../embedded.ts";
import type { GameEntry } from "../game.ts";
import { attemptsWith } from "../history/results.ts";
import { stateOf, streakOf } from "../history/streaks.ts";
import { t as shell } from "../locales/index.ts";
import { hrefOf, parametersOf, puzzleQuery, withQuery } from "../puzzle-ref.ts";
import { t as records } from "../records/locales/index.ts";
import { useVariant } from "../records/use-variant.ts";
import { t } from "../sharing/locales/index.ts";
import { site } from "../site.ts";
import { playerHistory } from "../store/history.ts";
import { briefResult, Countdown, ShareMyDay, type TodaysGame, todaysGames } from "../today/day.tsx";
import { ICONS, Icon } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import { formatDate, namesOf } from "../wording.ts";
import { Unfinished } from "./unfinished.tsx";
import "./home.css";

/** The levels of a daily that has several. */
function Levels({ entry }: { entry: GameEntry }): VNode {
  const attempts = attemptsWith(playerHistory.value, "day", today.value);
  return (
    <div class="levels">
      {dailyLinks(entry, today.value).map((usual, level) => {
        const own = attempts.filter(({ link }) => dailyIndex(entry, today.value, link) === level);
        const { link, status: progress } = stateOf(playerHistory.value, own, usual);
        const name = namesOf(entry).dailies?.[level];
        return (
          <a key={link} href={hrefOf(link)} class={progress} aria-label={`${name}: ${shell.progress[progress]}`}>
            {name}
          </a>
        );
      })}
    </div>
  );
}

/** An exported site has no pictures to fetch, so there the game's engine draws it. */
function Picture({ entry, link }: Pick<TodaysGame, "entry" | "link">): VNode | null {
  const query = puzzleQuery(entry, parametersOf(link));
  const [drawn, setDrawn] = useState("");
  useEffect(() => {
    if (site.engines)
      apiOf(entry)
        .svg(query)
        .then(
          (svg) => setDrawn(`data:image/svg+xml,${encodeURIComponent(svg)}`),
          () => {},
        );
  }, [link]);
  const source = site.engines ? drawn : hrefOf(withQuery(`/v1/${entry.id}/board.svg`, query));
  return source ? <img src={source} alt="" /> : null;
}

/** Says what the site has chosen for this weekday, such as "Killer · Easy". */
function Variant({ entry, link }: Pick<TodaysGame, "entry" | "link">): VNode {
  return <p class="muted">{useVariant(entry, link) || namesOf(entry).tagline}</p>;
}

function DailyCard({ entry, link, status: progress, outcome }: TodaysGame): VNode {
  const { title, tagline } = namesOf(entry);
  const isChoice = hasLevels(entry, today.value);
  const about = optionsOn(site, entry, today.value) ? (
    <Variant entry={entry} link={link} />
  ) : (
    <p class="muted">{tagline}</p>
  );
  return (
    <li class={outcome && !isChoice ? "daily tinted done" : "daily tinted"} style={{ "--hue": entry.hue }}>
      <span class="picture">
        <Picture entry={entry} link={link} />
      </span>
      <a href={hrefOf(link)}>
        <h3>{title}</h3>
        <span class={`state ${progress}`}>
          {progress === "won" && <Icon path={ICONS.check} />}
          {progress === "won" && outcome?.firstTry && <span class="visually-hidden">{shell.progress.won} </span>}
          {outcome?.firstTry ? briefResult(entry, outcome) : shell.progress[progress]}
        </span>
      </a>
      {isChoice ? <Levels entry={entry} /> : !outcome && about}
      <Tool bare icon={ICONS.plus} label={shell.newOf(title)} onClick={() => openNewGame(entry)} />
    </li>
  );
}

export function HomeScreen(): VNode {
  const games = todaysGames(entries);
  const streak = streakOf(entries, playerHistory.value, today.value).current;
  return (
    <Frame title={site.name}>
      <div class="home">
        {games.every(({ outcome }) => outcome) ? (
          <div class="welcome done">
            <p>
              <b>{t.allDone}</b> <Countdown />
            </p>
            <ShareMyDay entries={entries} />
          </div>
        ) : (
          <p class="welcome">
            <b>{t.welcome}</b> {t.promise}
          </p>
        )}
        <section>
          <header>
            <h2>{t.today}</h2>
            <span class="muted">{formatDate(today.value, { weekday: "short", month: "short", day: "numeric" })}</span>
            {streak > 0 && (
              <a class="streak" href={hrefOf("/archive")}>
                {shell.streak(streak)}
              </a>
            )}
          </header>
          <ul class="dailies">
            {games.map((game) => (
              <DailyCard key={game.entry.id} {...game} />
            ))}
          </ul>
          {streak > 0 && isWebKit && !(navigator as { standalone?: boolean }).standalone && (
            <p class="muted">
              {records.mayBeCleared} <a href={hrefOf("/archive")}>{records.keeping}</a>
            </p>
          )}
        </section>
        <Unfinished dailies={games} />
      </div>
    </Frame>
  );
}
