import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { LANGUAGES, type Language } from "../../../worker/kit/language.ts";
import { isEmbedded, isWebKit } from "../embedded.ts";
import type { GameMenu, GameTypes } from "../game.ts";
import { LANGUAGE_NAMES, language, switchLanguage } from "../language.ts";
import { load } from "../load.ts";
import { t as shell } from "../locales/index.ts";
import { hrefOf, withQuery } from "../puzzle-ref.ts";
import type { Autosave } from "../session/autosave.ts";
import type { Session } from "../session/session.ts";
import { chooseTheme, playsSound, showsClock, THEMES, theme } from "../settings.ts";
import { OwnTab } from "../sharing/own-tab.tsx";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { ICONS } from "../ui/icon.tsx";
import { playSound } from "../ui/sound.ts";
import { Tool } from "../ui/tool.tsx";
import { Unreachable } from "../ui/unreachable.tsx";
import { Confirm } from "./confirm.tsx";
import { t } from "./locales/index.ts";
import { chosenOptions, openNewGame, openRules, openShare } from "./open.tsx";
import "./menu.css";

export interface MenuProps {
  session?: Session;
  /** A replay has none. */
  autosave?: Autosave;
}

/** A row of the menu that turns a preference on and off. */
export function Switch({ label, value }: { label: string; value: Signal<boolean> }): VNode {
  const toggle = (): void => {
    value.value = !value.value;
    playSound("pick");
  };
  return (
    <button type="button" aria-pressed={value.value} onClick={toggle}>
      {label}
    </button>
  );
}

function openSnippet(session: Session): void {
  const body = load(import("./snippet.tsx")).then(({ Snippet }) => <Snippet session={session} />);
  void openDialog(t.embed, body);
}

function Restart({ label, warning, onConfirm }: { label: string; warning: string; onConfirm(): void }): VNode {
  const question = <Confirm warning={warning} action={label} onConfirm={onConfirm} />;
  return (
    <button type="button" onClick={() => openDialog(label, question)}>
      {label}
    </button>
  );
}

function ShellActions({ session, autosave }: { session: Session; autosave: Autosave }): VNode {
  const giveUp = <Confirm warning={t.giveUpWarning} action={t.giveUp} onConfirm={() => session.giveUp()} />;
  const { game, status, link } = session;
  return (
    <>
      {status === "playing" ? (
        <button type="button" onClick={() => openDialog(t.giveUp, giveUp)}>
          {t.giveUp}
        </button>
      ) : (
        game.showsSolution === true && <a href={hrefOf(withQuery(link, { show: "solution" }))}>{shell.watchSolution}</a>
      )}
      <Restart label={shell.restart} warning={t.restartWarning} onConfirm={() => autosave.restart()} />
      <button type="button" onClick={() => openSnippet(session)}>
        {t.embed}
      </button>
    </>
  );
}

/** An action closes the menu before it acts, so it may open another dialog. A switch leaves the menu open. */
function closeOnAction({ target }: Event): void {
  if ((target as Element).closest("a, button:not([aria-pressed])")) closeDialog();
}

const chooseLanguage = (code: Language): Promise<void> =>
  switchLanguage(code).then(closeDialog, () => openDialog(shell.noConnection, <Unreachable />));

function Settings(): VNode {
  return (
    <div class="menu">
      <Switch label={t.sound} value={playsSound} />
      <Switch label={t.showClock} value={showsClock} />
      <fieldset aria-label={t.theme}>
        <span>{t.theme}</span>
        {THEMES.map((name) => (
          <button key={name} type="button" aria-pressed={theme.value === name} onClick={() => chooseTheme(name)}>
            {t.themes[name]}
          </button>
        ))}
      </fieldset>
      <fieldset aria-label={t.language}>
        <span>{t.language}</span>
        {LANGUAGES.map((code) => (
          <button
            key={code}
            type="button"
            lang={LANGUAGE_NAMES[code].tag}
            aria-pressed={language.value === code}
            onClick={() => chooseLanguage(code)}
          >
            {LANGUAGE_NAMES[code].name}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

/** All that is not needed for a move: the game's actions, the puzzle's name in full, and the settings. */
export function Menu({ session, autosave, Actions, Switches }: MenuProps & GameMenu<GameTypes>): VNode {
  if (!session) return <Settings />;
  const { entry, game, options, link, run } = session;
  const { seed } = run ?? session;
  return (
    <>
      <div class="toolbar shortcuts">
        <Tool
          icon={ICONS.plus}
          label={shell.newGame}
          onClick={() => openNewGame(entry, chosenOptions(session), link)}
        />
        <Tool icon={ICONS.share} label={shell.share} onClick={() => openShare(session)} />
        <Tool icon={ICONS.help} label={shell.howToPlay} onClick={() => openRules(session)} />
      </div>
      <p class="muted full-seed">
        {seed === null ? (
          shell.ownPuzzle
        ) : (
          <>
            {t.seed} <b>{seed}</b>
          </>
        )}{" "}
        {run?.place() ?? game.variant(options)}
      </p>
      {isEmbedded && isWebKit && autosave && !run && <OwnTab session={session} />}
      <div class="menu" onClickCapture={closeOnAction}>
        {run ? (
          <Restart label={t.restartRun} warning={t.restartRunWarning} onConfirm={run.restart} />
        ) : autosave ? (
          <>
            {Actions && <Actions session={session} />}
            <ShellActions session={session} autosave={autosave} />
          </>
        ) : (
          <a href={hrefOf(link)}>{shell.playYourself}</a>
        )}
        {Switches && !session.isReplay && <Switches />}
      </div>
      <Settings />
    </>
  );
}
