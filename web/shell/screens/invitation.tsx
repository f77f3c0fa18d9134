import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Frame } from "../controls/frame.tsx";
import { nameOf, Standings } from "../controls/standings.tsx";
import type { Screen } from "../game.ts";
import type { Attempt } from "../history/attempt.ts";
import { load } from "../load.ts";
import { t as shell } from "../locales/index.ts";
import { reopen, showLink } from "../router.ts";
import type { Session } from "../session/session.ts";
import { type Contest, receiveResults, rivalsIn } from "../sharing/challenge.ts";
import { contestOf, resultInWords } from "../sharing/contest.ts";
import { type Fragment, type FragmentFault, readFragment } from "../sharing/fragment.ts";
import { t } from "../sharing/locales/index.ts";
import { isAbout, isOpenedByFrame } from "../sharing/own-tab.tsx";
import { credibleRivals } from "../sharing/verdicts.ts";
import { record } from "../store/history.ts";
import { loadHistory } from "../store/load.ts";
import { fetchUpdate } from "../update.ts";
import { namesOf } from "../wording.ts";

/** A screen that a link with a fragment leads to. */
interface Destination {
  readonly session: Session;
  /** A function, so that its words follow a change of language. */
  contest(): Contest;
  readonly content: VNode;
  /** The attempt that the link opens. In a run that is the run's own. */
  readonly attempt?: Attempt;
}

function remind({ contest, session: { notice, status } }: Destination): void {
  const [best] = credibleRivals(contest());
  if (best && status === "playing")
    notice.value ??= { text: () => t.toBeat(nameOf(best), resultInWords(contest(), best)) };
}

/** What there is to beat, or the standings of a game that was started again. The game, and so its clock, starts only when the player is ready. */
function Invitation({ to }: { to: Destination }): VNode {
  const isAccepted = useSignal(false);
  useEffect(() => {
    if (isAccepted.value) document.querySelector("h1")?.focus();
  }, [isAccepted.value]);
  if (isAccepted.value) return to.content;
  const contest = to.contest();
  const rivals = rivalsIn(contest);
  const accept = (): void => {
    remind(to);
    isAccepted.value = true;
  };
  return (
    <Frame title={namesOf(to.session.entry).title} hue={to.session.entry.hue}>
      <section class="card message invitation">
        <h2>
          {contest.own
            ? t.standings
            : rivals.length === 1
              ? t.challenges(nameOf(rivals[0]))
              : t.havePlayed(rivals.length)}
        </h2>
        <p class="muted">{contest.title}</p>
        <Standings contest={contest} />
        <button type="button" class="button primary" onClick={accept}>
          {contest.own ? shell.progress.playing : t.accept}
        </button>
      </section>
    </Frame>
  );
}

/**
 * Takes in the results that a link's fragment carries, and puts what there is to beat before the screen.
 * A fragment that cannot be read leaves the screen as it is, but for a line that says so.
 */
export async function challengeScreen(to: Destination, hash: string, read?: Fragment | FragmentFault): Promise<Screen> {
  await loadHistory();
  const contest = to.contest();
  const fragment = read ?? (await readFragment(contest.link, hash));
  // The fragment stays in the address, because "Open in browser" in a chat app takes it from there.
  const link = contest.link + hash;
  if (typeof fragment === "string") {
    if (fragment === "newer") setTimeout(fetchUpdate, 0);
    // A finished game has no line for notices.
    const toast = to.attempt?.end && (
      <p class="toast brief" role="alert">
        {t.faults[fragment]}
      </p>
    );
    if (!toast) to.session.notice.value = { text: () => t.faults[fragment] };
    return {
      content: (
        <>
          {to.content}
          {toast}
        </>
      ),
      link,
    };
  }
  receiveResults(contest, fragment.results ?? []);
  // A finished game shows the standings itself, and a player who is on their way to a first result goes straight on.
  const goesOn = contest.own ? to.attempt?.end : to.attempt?.began;
  if (!goesOn && rivalsIn(contest).length > 0) return { content: <Invitation to={to} />, link };
  remind(to);
  return { content: to.content, link };
}

/** A puzzle's link with a fragment: a replay, or a challenge that leads to `content`. */
export async function sharedScreen(session: Session, content: VNode, { searchParams, hash }: URL): Promise<Screen> {
  const fragment = await readFragment(session.link, hash);
  if (typeof fragment !== "string" && fragment.moves) {
    return (await load(import("./replay.tsx"))).replayScreen(session.entry, searchParams, fragment.moves);
  }
  if (typeof fragment !== "string" && Array.isArray(fragment.history) && isOpenedByFrame()) {
    const { isItem } = await load(import("../store/backup.ts"));
    await record(fragment.history.filter(isItem).filter((item) => isAbout(session, item)));
    showLink(session.link);
    reopen();
  }
  const to = { session, contest: () => contestOf(session), content, attempt: session.attempt.peek() };
  return challengeScreen(to, hash, fragment);
}
