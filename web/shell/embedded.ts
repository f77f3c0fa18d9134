// What the link that opened the page asks of it: `embed`, `lang` and `theme`. None of them is stored.

import { effect, untracked } from "@preact/signals";
import type { Session } from "./session/session.ts";

/** A chat may have escaped the "&" before a name, or let a sentence run into the value. */
const asked = new Map(
  [...location.href.matchAll(/[?&;](embed|lang|theme)=([a-z]+)/gi)].map(([, name, value]) => [
    name.toLowerCase(),
    value.toLowerCase(),
  ]),
);

/** What the link says, until the player chooses otherwise. */
export const askedFor = (name: "embed" | "lang" | "theme"): string | undefined => asked.get(name);

/** Is this the game alone, in another site's frame? */
export const isEmbedded = askedFor("embed") === "true";

/** Safari, or any other browser on iOS. It clears a site's storage after a week, and a frame's at exit. */
export const isWebKit = navigator.vendor === "Apple Computer, Inc.";

/** An address for the address bar, from which a reload comes back in the same language and theme. */
export function withAsked(href: string): URL {
  const url = new URL(href, location.href);
  for (const name of ["lang", "theme"] as const) {
    const value = askedFor(name);
    if (value) url.searchParams.set(name, value);
  }
  return url;
}

/** The player has chosen for themselves, and a reload must not undo that. */
export function overrule(name: "lang" | "theme"): void {
  if (!asked.has(name) || isEmbedded) return;
  asked.delete(name);
  const url = new URL(location.href);
  url.searchParams.delete(name);
  history.replaceState(null, "", url);
}

/** A frame loads with its host's page, which the visitor may read for a long time before they turn to the game. */
export let hasAttention = !isEmbedded;

for (const event of ["pointerdown", "keydown"]) {
  addEventListener(
    event,
    () => {
      hasAttention = true;
    },
    { once: true, capture: true },
  );
}

/** Tells the host's page when a game ends, but not of one that was over when it opened. Returns how to stop. */
export function reportEnding(session: Session): () => void {
  let isInPlay = false;
  return effect(() => {
    const { status, isConfirmed } = session;
    if (status === "playing") isInPlay = true;
    if (status === "playing" || !isConfirmed || !isInPlay) return;
    isInPlay = false;
    untracked(() => {
      const { link, canonicalMoves: moves, seconds, hintsUsed } = session;
      const result = { link, status, moves, seconds: seconds.value, hints: hintsUsed.value };
      parent.postMessage({ source: "sameseed", type: "finished", ...result }, "*");
    });
  });
}
