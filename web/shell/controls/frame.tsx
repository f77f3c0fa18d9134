import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MenuProps } from "../dialogs/menu.tsx";
import { menuOf } from "../dialogs/open.tsx";
import { isEmbedded } from "../embedded.ts";
import { LANGUAGE_NAMES, language } from "../language.ts";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import { hrefOf } from "../puzzle-ref.ts";
import { site } from "../site.ts";
import { isDialogOpen, openDialog } from "../ui/dialog.tsx";
import { ICONS, Logo } from "../ui/icon.tsx";
import { Tool } from "../ui/tool.tsx";

interface FrameProps {
  title: string;
  subtitle?: ComponentChildren;
  /** Bare tools for the end of the top bar. */
  tools?: ComponentChildren;
  /** The hue that tints the screen. */
  hue?: number;
  /** Given for a screen with a board. It has no footer, and its menu has the game's actions. */
  game?: MenuProps;
  children: ComponentChildren;
}

function openMenu(props: MenuProps = {}): void {
  const parts = Promise.all([load(import("../dialogs/menu.tsx")), menuOf(props.session?.game)]);
  const body = parts.then(([{ Menu }, menu]) => <Menu {...props} {...menu} />);
  void openDialog(t.menu, body);
}

function Footer(): VNode {
  return (
    <footer class="links">
      <a href={hrefOf("/archive")}>{t.records}</a>
      {!site.engines && (
        <a href={hrefOf("/docs")} target="_self">
          {t.forDevelopers}
        </a>
      )}
    </footer>
  );
}

/** What every screen has: the top bar with the menu, the document's title and the footer. */
export function Frame({ title, subtitle, tools, hue, game, children }: FrameProps): VNode {
  const { tag } = LANGUAGE_NAMES[language.value];
  useLayoutEffect(() => {
    document.title = title === site.name ? title : `${title} · ${site.name}`;
    document.documentElement.lang = tag;
    // On the root, so that dialogs are tinted too.
    document.documentElement.style.setProperty("--hue", String(hue ?? ""));
  }, [title, tag, hue]);
  const isPaused = isDialogOpen.value && game?.autosave && game.session?.status === "playing";
  return (
    <div class={game ? `frame play ${isPaused ? "paused" : ""}` : "frame"}>
      <header class="bar">
        {!isEmbedded && (
          <a class="tool bare" href={hrefOf("/")} aria-label={t.home(site.name)}>
            <Logo />
          </a>
        )}
        <div class="heading">
          <h1 tabIndex={-1}>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {tools}
        <Tool bare icon={ICONS.menu} label={t.menu} onClick={() => openMenu(game)} />
      </header>
      <main>{children}</main>
      {!game && !isEmbedded && <Footer />}
    </div>
  );
}
