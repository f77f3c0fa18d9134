import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Frame } from "../controls/frame.tsx";
import type { Entry, Screen } from "../game.ts";
import type { Notice } from "../session/session.ts";
import { fetchUpdate } from "../update.ts";
import { namesOf } from "../wording.ts";
import { type Contest, receiveResults, rivalsIn } from "./challenge.ts";
import { resultInWords } from "./contest.ts";
import { type Fragment, type FragmentFault, readFragment } from "./fragment.ts";
import { t } from "./locales/index.ts";
import { nameOf, Standings } from "./standings.tsx";
import { credibleRivals } from "./verdicts.ts";

const TOAST_MS = 8000;

/** A screen that a link with a fragment leads to. */
interface Destination {
  readonly entry: Entry;
  /** A function, so that its words follow a change of language. */
  contest(): Contest;
  readonly content: VNode;
  /** A player who has begun goes straight on. */
  readonly isBegun: boolean;
  /** The line under a live board, if there is one. */
  readonly notice?: Signal<Notice | null>;
}

function remind({ contest, notice }: Destination): void {
  const [best] = credibleRivals(contest());
  if (best && notice) notice.value ??= { text: () => t.toBeat(nameOf(best), resultInWords(contest(), best)) };
}

/** What there is to beat. The game, and so its clock, starts only when the player is ready. */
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
    <Frame title={namesOf(to.entry).title} hue={to.entry.hue}>
      <section class="card message invitation">
        <h2>{rivals.length === 1 ? t.challenges(nameOf(rivals[0])) : t.havePlayed(rivals.length)}</h2>
        <p class="muted">{contest.title}</p>
        <Standings contest={contest} />
        <button type="button" class="button primary" onClick={accept}>
          {t.accept}
        </button>
      </section>
    </Frame>
  );
}

function WithToast({ fault, children }: { fault: FragmentFault; children: VNode }): VNode {
  const isShown = useSignal(true);
  useEffect(() => {
    const timer = setTimeout(() => {
      isShown.value = false;
    }, TOAST_MS);
    return () => clearTimeout(timer);
  }, [isShown]);
  return (
    <>
      {children}
      <p class="toast" role="alert">
        {isShown.value && t.faults[fault]}
      </p>
    </>
  );
}

/**
 * Takes in the results that a link's fragment carries, and puts what there is to beat before the screen.
 * A fragment that cannot be read leaves the screen as it is, but for a line that says so.
 */
export async function challengeScreen(to: Destination, hash: string, read?: Fragment | FragmentFault): Promise<Screen> {
  const contest = to.contest();
  const fragment = read ?? (await readFragment(contest.link, hash));
  // The fragment stays in the address, because "Open in browser" in a chat app takes it from there.
  const link = contest.link + hash;
  if (typeof fragment === "string") {
    if (fragment === "newer") setTimeout(fetchUpdate, 0);
    if (!to.notice) return { content: <WithToast fault={fragment}>{to.content}</WithToast>, link };
    to.notice.value = { text: () => t.faults[fragment] };
    return { content: to.content, link };
  }
  receiveResults(contest, fragment.results ?? []);
  if (!to.isBegun && !contest.own && rivalsIn(contest).length > 0) return { content: <Invitation to={to} />, link };
  remind(to);
  return { content: to.content, link };
}
