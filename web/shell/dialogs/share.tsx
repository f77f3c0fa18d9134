import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { absolute } from "../links.ts";
import { t } from "../locales/index.ts";
import type { Session } from "../session/session.ts";
import { statsOf } from "../session/stats.ts";
import { withFragment } from "../sharing/fragment.ts";
import { ICONS, Icon } from "../ui/icon.tsx";
import { namesOf, puzzleName } from "../wording.ts";
import { QrCode } from "./qr-code.tsx";
import "./dialogs.css";

/** Chat apps' browsers often have no clipboard API, but still support `execCommand`. */
async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** A text with buttons to copy it and, where the browser can, to share it. */
function ShareField({ label, text }: { label: string; text: string }): VNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const copied = useSignal<boolean | null>(null);
  const lines = text.split("\n").length;
  const onCopy = async (): Promise<void> => {
    copied.value = field.current !== null && (await copy(field.current));
  };
  // Closing the share sheet rejects, which is not an error.
  const onShare = (): Promise<void> =>
    navigator
      .share(lines > 1 ? { text } : { url: text })
      .catch((error) => (error.name === "AbortError" ? undefined : onCopy()));
  return (
    <div class="share-field">
      <label for={id}>{label}</label>
      <textarea id={id} ref={field} readOnly rows={lines} wrap="off" value={text} />
      <div class="buttons">
        <p class="muted" role="status">
          {copied.value !== null && (copied.value ? t.copied : t.copyByHand)}
        </p>
        {"share" in navigator && (
          <button type="button" class="button" aria-describedby={id} onClick={onShare}>
            <Icon path={ICONS.share} />
            {t.share}
          </button>
        )}
        <button type="button" class="button" aria-describedby={id} onClick={onCopy}>
          {copied.value && <Icon path={ICONS.check} />}
          {t.copy}
        </button>
      </div>
    </div>
  );
}

function resultText(session: Session): string {
  const { entry, game, seed, view, options, link } = session;
  const heading = [`Sameseed ${namesOf(entry).title}`, game.variant(options), puzzleName(seed)];
  const stats = statsOf(session).join(" · ");
  return [heading.filter(Boolean).join(" · "), ...game.summary(view, options), stats, absolute(link)].join("\n");
}

function Replay({ session }: { session: Session }): VNode | null {
  const packed = useSignal<string | null | undefined>(undefined);
  useEffect(() => {
    void withFragment(session.link, { moves: session.canonicalMoves }).then((link) => {
      packed.value = link;
    });
  }, [session, packed]);
  const link = packed.value;
  if (link === undefined) return null;
  return link ? <ShareField label={t.yourMoves} text={absolute(link)} /> : <p class="muted">{t.replayTooLong}</p>;
}

export function Share({ what }: { what: Session | string }): VNode {
  const link = absolute(typeof what === "string" ? what : what.link);
  const played = typeof what === "string" || what.isReplay || what.moves.length === 0 ? null : what;
  return (
    <>
      {played && played.status !== "playing" && <ShareField label={t.yourResult} text={resultText(played)} />}
      <ShareField label={t.sharePuzzle} text={link} />
      <div class="scan">
        <QrCode text={link} label={t.qrCode} />
        <p class="muted">{t.sharePuzzleHelp}</p>
      </div>
      {played && <Replay session={played} />}
    </>
  );
}
