import type { VNode } from "preact";
import { openShare } from "../dialogs/open.tsx";
import { navigate } from "../router.ts";
import type { Session } from "../session/session.ts";
import { type Contest, cleanName, compareResults, ownResult, rivalsIn } from "../sharing/challenge.ts";
import { resultInWords } from "../sharing/contest.ts";
import { type SharedResult, withFragment } from "../sharing/fragment.ts";
import { t } from "../sharing/locales/index.ts";
import { credibleRivals, verdictOn } from "../sharing/verdicts.ts";
import { ICONS, Icon } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";
import "./standings.css";

export const nameOf = ({ name }: SharedResult): string => cleanName(name) || t.friend;

interface RowProps {
  contest: Contest;
  result: SharedResult;
  /** Null for a result that its own moves contradict. */
  place: number | null;
  isOwn: boolean;
}

function Row({ contest, result, place, isOwn }: RowProps): VNode {
  const verdict = isOwn ? null : verdictOn(contest, result);
  const mayWatch = contest.own && contest.hasReplays && verdict === "verified" && result.moves?.length !== 0;
  const watch = async (): Promise<void> => {
    navigate((await withFragment(contest.link, { moves: result.moves })) ?? contest.link);
  };
  return (
    <li class={isOwn ? "own" : (verdict ?? undefined)}>
      <span class="place">{place ?? "–"}</span>
      <p>
        <bdi>{isOwn ? t.you : nameOf(result)}</bdi>{" "}
        {verdict && (
          <small>
            {verdict === "verified" && <Icon path={ICONS.check} />}
            {t.verdicts[verdict]}
          </small>
        )}{" "}
        <span>{resultInWords(contest, result)}</span>
      </p>
      {mayWatch && <Tool bare icon={ICONS.play} label={t.watch(nameOf(result))} onClick={watch} />}
    </li>
  );
}

/** Everyone's results side by side, and who has won. It is empty until a friend's link has brought a result. */
export function Standings({ contest }: { contest: Contest }): VNode | null {
  const rivals = rivalsIn(contest);
  if (rivals.length === 0) return null;
  const own = ownResult(contest, "");
  const compare = (a: SharedResult, b: SharedResult): number => compareResults(contest, a, b);
  const ranked = [...(own ? [own] : []), ...credibleRivals(contest)].sort(compare);
  const refuted = rivals.filter((result) => verdictOn(contest, result) === "refuted");
  const placeOf = (result: SharedResult): number => ranked.findIndex((other) => compare(other, result) === 0) + 1;
  const [first, second] = ranked;
  const isTie = second !== undefined && placeOf(second) === 1;
  return (
    <div class="standings">
      {own && <h3>{isTie ? t.tie : first === own ? t.youLead : t.leads(nameOf(first))}</h3>}
      <ol aria-label={t.standings}>
        {ranked.map((result) => (
          <Row key={result.id} contest={contest} result={result} place={placeOf(result)} isOwn={result === own} />
        ))}
        {refuted.map((result) => (
          <Row key={result.id} contest={contest} result={result} place={null} isOwn={false} />
        ))}
      </ol>
      <details>
        <summary>{t.whatIsChecked}</summary>
        <p>{t.checked}</p>
      </details>
    </div>
  );
}

/** The ending's share button. Among friends it sends their results back with the player's own. */
export function ShareResult({ what }: { what: Session | Contest }): VNode {
  const hasRivals = rivalsIn({ link: what.link }).length > 0;
  return (
    <button type="button" class={hasRivals ? "button primary" : "button"} onClick={() => openShare(what)}>
      <Icon path={ICONS.share} />
      {hasRivals ? t.sendBack : t.shareResult}
    </button>
  );
}

/** The classes of the button that leads on. Among friends, the main button is the one that sends the result back. */
export const onwardLook = ({ link }: { link: string }): string =>
  rivalsIn({ link }).length > 0 ? "button" : "button primary";
