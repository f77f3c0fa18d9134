import { effect, signal } from "@preact/signals";
import { Fragment, render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { entries } from "../games/index.ts";
import { watchCalendar } from "./calendar.ts";
import { AllGames } from "./controls/controls.tsx";
import { address, showLink, startRouter } from "./router.ts";
import { resolveScreen } from "./screens/resolve.tsx";
import { watchTheme } from "./settings.ts";
import { Announcer } from "./ui/announcer.tsx";
import { clearDialog, Dialog } from "./ui/dialog.tsx";
import { guardDoubleTaps } from "./ui/double-tap.ts";
import { allowSoundAfterTap } from "./ui/sound.ts";
import { takeUpdate } from "./update.ts";

/** The current screen stays until the next one is ready. */
const shown = signal<{ url: URL; content: VNode; visit: number } | null>(null);

async function visit(url: URL): Promise<void> {
  if (await takeUpdate()) return;
  const { content, link } = await resolveScreen(url);
  if (address.peek() !== url) return;
  if (link) showLink(link);
  clearDialog();
  shown.value = { url, content, visit: (shown.peek()?.visit ?? 0) + 1 };
}

function App(): VNode {
  const screen = shown.value;
  const isLoading = screen?.url !== address.value;
  useLayoutEffect(() => {
    if (!screen || screen.visit === 1) return;
    // As after a real page load, the scroll position and the focus start at the top.
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  }, [screen]);
  return (
    <AllGames value={entries}>
      {isLoading && <div class="loading" />}
      <Fragment key={screen?.visit}>{screen?.content}</Fragment>
      <Dialog />
      <Announcer />
    </AllGames>
  );
}

/** Resolves when the first screen is shown. */
export function startApp(): Promise<void> {
  guardDoubleTaps();
  allowSoundAfterTap();
  startRouter();
  watchCalendar();
  watchTheme();
  render(<App />, document.body);
  return new Promise((ready) => {
    effect(() => {
      const url = address.value;
      queueMicrotask(() => visit(url).then(ready));
    });
  });
}
