import { computed, signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { ICONS } from "./icon.tsx";
import { Tool } from "./tool.tsx";
import { Unreachable } from "./unreachable.tsx";

interface Content {
  readonly title: string;
  readonly body: ComponentChildren;
}

const content = signal<Content | null>(null);

/** While a dialog is open, the game under it is paused and covered. */
export const isDialogOpen = computed(() => content.value !== null);

/** The body that was asked for last on this screen. */
let wanted: unknown;

/** Shows a modal sheet. A body that is still loading opens it when it arrives, if it is still wanted. */
export async function openDialog(title: string, body: VNode | Promise<VNode>): Promise<void> {
  wanted = body;
  const loaded = await Promise.resolve(body).catch(() => <Unreachable />);
  if (wanted === body) content.value = { title, body: loaded };
}

/** For a change of screen: also drops a dialog that is still loading. */
export function clearDialog(): void {
  wanted = null;
  closeDialog();
}

export function closeDialog(): void {
  content.value = null;
}

/** The page's one dialog. The browser traps the focus in it, closes it on Escape, and gives the focus back. */
export function Dialog(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const shown = content.value;
  useLayoutEffect(() => {
    if (!shown) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
    // One sheet has replaced another, and taken the focused button with it.
    else if (!dialog.current.contains(document.activeElement)) dialog.current.querySelector("button")?.focus();
  }, [shown]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's click on the backdrop.
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      // `close` comes a frame after Escape, and a key pressed in between would be lost. A file field cancels too.
      onCancel={(event) => event.target === dialog.current && closeDialog()}
      onClose={() => dialog.current?.open || closeDialog()}
      onClick={(event) => event.target === dialog.current && closeDialog()}
    >
      {shown && (
        <div class="sheet">
          <header>
            <h2 id="dialog-title">{shown.title}</h2>
            <Tool bare icon={ICONS.close} label={t.close} onClick={closeDialog} />
          </header>
          {shown.body}
        </div>
      )}
    </dialog>
  );
}
