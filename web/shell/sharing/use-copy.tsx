import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "./locales/index.ts";
import "./sharing.css";

/** A way to copy text, and the status line that goes with it. Where nothing can copy, that shows the text, selected. */
export function useCopy(): [copy: (text: string) => Promise<void>, status: VNode] {
  const field = useRef<HTMLTextAreaElement>(null);
  const isCopied = useSignal<boolean | null>(null);
  // Chat apps' browsers often have no clipboard API, but still support `execCommand`.
  const copyFromField = (text: string): boolean => {
    const [area, focused] = [field.current, document.activeElement];
    if (!area) return false;
    area.hidden = false;
    area.value = text;
    area.focus();
    area.setSelectionRange(0, text.length);
    area.hidden = document.execCommand("copy");
    if (area.hidden && focused instanceof HTMLElement) focused.focus();
    return area.hidden;
  };
  const copy = async (text: string): Promise<void> => {
    isCopied.value = null;
    try {
      await navigator.clipboard.writeText(text);
      isCopied.value = true;
    } catch {
      isCopied.value = copyFromField(text);
    }
  };
  const status = (
    <div class="copy-status">
      <p class="muted" role="status">
        {isCopied.value !== null && (isCopied.value ? t.copied : t.copyByHand)}
      </p>
      <textarea ref={field} hidden readOnly rows={3} aria-label={t.textToCopy} />
    </div>
  );
  return [copy, status];
}
