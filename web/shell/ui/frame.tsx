import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LANGUAGES, type Language } from "../../../worker/kit/language.ts";
import { LANGUAGE_NAMES, language, switchLanguage } from "../language.ts";
import { t } from "../locales/index.ts";
import { openDialog } from "./dialog.tsx";
import { Logo } from "./icon.tsx";
import { Unreachable } from "./unreachable.tsx";

interface FrameProps {
  title: string;
  subtitle?: ComponentChildren;
  /** Bare tools for the end of the top bar. */
  tools?: ComponentChildren;
  /** The hue that tints the screen. */
  hue?: number;
  children: ComponentChildren;
}

const NAME = "Sameseed";

const choose = (code: Language): Promise<void> =>
  switchLanguage(code).catch(() => openDialog(t.noConnection, <Unreachable />));

function Footer(): VNode {
  const others = LANGUAGES.filter((code) => code !== language.value);
  return (
    <footer class="links">
      <a href="/archive">{t.records}</a>
      <a href="/docs" target="_self">
        {t.forDevelopers}
      </a>
      {others.map((code, place) => (
        <button key={place} type="button" lang={LANGUAGE_NAMES[code].tag} onClick={() => choose(code)}>
          {LANGUAGE_NAMES[code].name}
        </button>
      ))}
    </footer>
  );
}

/** What every screen has: the top bar, the document's title and the footer. */
export function Frame({ title, subtitle, tools, hue, children }: FrameProps): VNode {
  const { tag } = LANGUAGE_NAMES[language.value];
  useLayoutEffect(() => {
    document.title = title === NAME ? NAME : `${title} · ${NAME}`;
    document.documentElement.lang = tag;
    // On the root, so that dialogs are tinted too.
    document.documentElement.style.setProperty("--hue", String(hue ?? ""));
  }, [title, tag, hue]);
  return (
    <div class="frame">
      <header class="bar">
        <a class="tool bare" href="/" aria-label={t.home}>
          <Logo />
        </a>
        <div class="heading">
          <h1 tabIndex={-1}>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {tools}
      </header>
      <main>{children}</main>
      <Footer />
    </div>
  );
}
