import { signal } from "@preact/signals";
import type { VNode } from "preact";

const KEPT = 4;
const lines = signal<readonly { id: number; text: string }[]>([]);

/** Announces a visible change to screen readers. Lines are added, so that one does not cut off another. */
export function announce(text: string): void {
  const id = (lines.peek().at(-1)?.id ?? 0) + 1;
  lines.value = [...lines.peek().slice(1 - KEPT), { id, text }];
}

export function Announcer(): VNode {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
