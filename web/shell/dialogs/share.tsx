import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t as shell } from "../locales/index.ts";
import { absolute } from "../puzzle-ref.ts";
import { Session } from "../session/session.ts";
import { type Contest, challengeLink } from "../sharing/challenge.ts";
import { contestOf } from "../sharing/contest.ts";
import { MAX_NAME_LENGTH, MAX_RESULTS, withFragment } from "../sharing/fragment.ts";
import { t } from "../sharing/locales/index.ts";
import { useCopy } from "../sharing/use-copy.tsx";
import { credibleRivals } from "../sharing/verdicts.ts";
import { site } from "../site.ts";
import { readItem, writeItem } from "../store/storage.ts";
import { ICONS, Icon } from "../ui/icon.tsx";
import { QrCode } from "./qr-code.tsx";
import "./dialogs.css";

/** A further link that the sheet offers to copy. */
interface OtherLink {
  readonly label: string;
  readonly link: string;
}

/** A link of this site, and perhaps some lines to go before it. */
interface Message {
  readonly link: string;
  readonly text?: string;
  readonly others?: readonly OtherLink[];
}

export type Shareable = Session | Contest | Message | string;

interface SheetProps extends Message {
  /** The address to send, where it is more than the link. */
  address?: Promise<string>;
  children?: ComponentChildren;
}

/** Leads with one button: the system's own share sheet where there is one, and otherwise Copy. */
function Sheet({ link, text, others = [], address, children }: SheetProps): VNode {
  const [copy, status] = useCopy();
  const canShare = "share" in navigator;
  const compose = async (): Promise<string> => [text, await (address ?? absolute(link))].filter(Boolean).join("\n");
  const copyAll = async (): Promise<void> => copy(await compose());
  const share = async (): Promise<void> => {
    // WeChat refuses text without a `url`. Closing the share sheet rejects, which is not an error.
    const url = await (address ?? absolute(link));
    await navigator.share({ text, url }).catch(({ name }) => (name === "AbortError" ? undefined : copyAll()));
  };
  const copyLabel = text ? t.copyResult : t.copyLink;
  return (
    <>
      {text ? <p class="share-text">{text}</p> : <p>{t.sameGame}</p>}
      {children}
      <button type="button" class="button primary" onClick={canShare ? share : copyAll}>
        <Icon path={ICONS.share} />
        {canShare ? shell.share : copyLabel}
      </button>
      {status}
      <div class="share-more">
        <QrCode text={absolute(link)} label={shell.qrCode} />
        <div class="links">
          {canShare && (
            <button type="button" onClick={copyAll}>
              {copyLabel}
            </button>
          )}
          {[...(address ? [{ label: t.copyPuzzle, link }] : []), ...others].map((other) => (
            <button key={other.label} type="button" onClick={() => copy(absolute(other.link))}>
              {other.label}
            </button>
          ))}
        </div>
      </div>
    </>
  );
}

function ChallengeSheet({ contest, others }: { contest: Contest; others?: readonly OtherLink[] }): VNode {
  const name = useSignal(readItem("nickname") ?? "");
  const rivals = credibleRivals(contest);
  // Made before the tap, because Safari lets a page share or copy only in the tap itself.
  const address = useMemo(() => challengeLink(contest, name.value, rivals), [contest, name.value, rivals.length]);
  const text = [`${site.name} ${contest.title}`, ...contest.lines].join("\n");
  return (
    <Sheet link={contest.link} text={text} others={others} address={address}>
      <label class="nickname">
        {t.nickname}
        <input
          value={name}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="nickname"
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
            writeItem("nickname", currentTarget.value);
          }}
        />
      </label>
      <p class="muted">{rivals.length >= MAX_RESULTS ? t.carriesBest : t.carries(rivals.length)}</p>
    </Sheet>
  );
}

/** The body of the share sheet. A result goes as a challenge, and moves so far as a replay. */
export async function shareSheet(what: Shareable): Promise<VNode> {
  if (typeof what === "string") return <Sheet link={what} />;
  if (what instanceof Session) {
    if (what.run) return shareSheet(what.run.contest());
    const { link, isReplay, moves, canonicalMoves, status } = what;
    const replay = isReplay || moves.length === 0 ? null : await withFragment(link, { moves: canonicalMoves });
    const others = replay ? [{ label: t.copyReplay, link: replay }] : [];
    const hasResult = status !== "playing" && !isReplay;
    return hasResult ? (
      <ChallengeSheet contest={contestOf(what)} others={others} />
    ) : (
      <Sheet link={link} others={others} />
    );
  }
  if (!("own" in what)) return <Sheet {...what} />;
  return what.own ? <ChallengeSheet contest={what} /> : <Sheet link={what.link} />;
}
