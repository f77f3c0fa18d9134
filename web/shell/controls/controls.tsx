import { signal } from "@preact/signals";
import { type ComponentChildren, type ComponentType, createContext, type VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { BoardProps, GameEntry, GameTypes } from "../game.ts";
import { load } from "../load.ts";
import { t } from "../locales/index.ts";
import type { Session } from "../session/session.ts";
import { hasAllHistory, loadHistory } from "../store/load.ts";
import { announce } from "../ui/announcer.tsx";
import { ICONS } from "../ui/icon.tsx";
import { plainKey, useKeys } from "../ui/keys.ts";
import { playSound } from "../ui/sound.ts";
import { Tool } from "../ui/tool.tsx";
import { Unreachable } from "../ui/unreachable.tsx";
import { namesOf } from "../wording.ts";
import type { ResultProps } from "./result.tsx";

interface ControlsProps<Types extends GameTypes> extends BoardProps<Types> {
  /** Replaces `session.askHint` behind the hint tool and the H key. */
  onHint?(byKey: boolean): void;
  /** What the notice line says when there is no notice. */
  prompt?: ComponentChildren;
  /** A button that goes with the notice. */
  action?: ComponentChildren;
  /** True while the board is still showing moves one by one. Hints, the result and a replay wait for it. */
  busy?: boolean;
  /** A keypad or a hand of cards. It goes when the controls do. */
  keys?: ComponentChildren;
  /** Replaces the main button of the ending card. */
  next?: ComponentChildren;
  /** The game's own tools. */
  children?: ComponentChildren;
}

/** What a screen puts in the place of the controls, as a replay does with its stepper. */
export const OtherControls = createContext<ComponentType<{ session: Session; busy?: boolean }> | null>(null);

/** The list of games, for a part that the games themselves import, and that therefore cannot import the list. */
export const AllGames = createContext<readonly GameEntry[]>([]);

const resultCard = signal<ComponentType<ResultProps> | null>(null);

/** The card is not needed before the first move, nor the records before the end. A failed load is tried again. */
export async function loadResultCard({ moves, status, game }: Session): Promise<void> {
  if (moves.length === 0 && status === "playing") return;
  const parts = Promise.all([load(import("./result.tsx")), game.loadEnding?.(), status !== "playing" && loadHistory()]);
  resultCard.value = await parts.then(([{ Result }]) => Result).catch(() => Unreachable);
}

function Toolbar({ session, onHint, busy, children }: ControlsProps<GameTypes>): VNode {
  const { steps, at } = session.timeline.value;
  const { canUndo } = session.game;
  const noHint = busy || session.status !== "playing";
  const hint = onHint ?? (() => session.askHint());
  const step = (by: 1 | -1): void => {
    if (!steps[session.timeline.value.at + by]) return;
    session.goTo(session.timeline.value.at + by);
    announce(by < 0 ? t.undone : t.redone);
  };
  useKeys((event) => {
    const command = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (canUndo && (command === "z" || command === "y")) step(command === "y" || event.shiftKey ? 1 : -1);
    else if (plainKey(event) === "h" && !noHint) event.repeat || hint(true);
    else return false;
    return true;
  });
  return (
    <div class="toolbar">
      {canUndo && <Tool repeats icon={ICONS.undo} label={t.undo} disabled={at === 0} onClick={() => step(-1)} />}
      {canUndo && <Tool repeats icon={ICONS.redo} label={t.redo} disabled={!steps[at + 1]} onClick={() => step(1)} />}
      {children}
      <Tool
        icon={ICONS.hint}
        label={namesOf(session.entry).hint ?? t.hint}
        disabled={noHint}
        onClick={() => hint(false)}
      />
    </div>
  );
}

/** The shell's part of a board: the notice line, the keys and the toolbar; at the end the result; in a replay its stepper. */
export function Controls<Types extends GameTypes>(own: ControlsProps<Types>): VNode {
  const props = own as unknown as ControlsProps<GameTypes>;
  const { prompt, action, keys, next, busy } = props;
  const session: Session = props.session;
  const Other = useContext(OtherControls);
  const entries = useContext(AllGames);
  const wasPlaying = useRef(false);
  wasPlaying.current ||= session.status === "playing";
  const Result =
    resultCard.value === Unreachable ? Unreachable : hasAllHistory.value && (session.run?.Result ?? resultCard.value);
  useEffect(() => void loadResultCard(session), [session.moves, session.status]);
  const notice = session.notice.value;
  useEffect(() => {
    if (notice?.isRefusal) playSound("refuse");
  }, [notice]);
  if (Other) return <Other session={session} busy={busy} />;
  if (Result && session.status !== "playing" && session.isConfirmed && !busy)
    return <Result session={session} entries={entries} next={next} isFresh={wasPlaying.current} />;
  return (
    <div class="controls">
      <div class={`notice ${notice ? (notice.isRefusal ? "refusal" : "advice") : ""}`}>
        <p role="status">{notice?.content?.() ?? notice?.text()}</p>
        {!notice && prompt && <p>{prompt}</p>}
        {action}
      </div>
      {keys}
      <Toolbar {...props} />
    </div>
  );
}
