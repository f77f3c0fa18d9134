import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { checkGuess } from "../../../../worker/games/bulls/rules/guess.ts";
import type { View } from "../../../../worker/games/bulls/schemas.ts";
import { Controls } from "../../../shell/controls/controls.tsx";
import type { BoardProps } from "../../../shell/game.ts";
import { preference } from "../../../shell/store/preference.ts";
import { useDraft } from "../../../shell/store/use-draft.ts";
import { announce } from "../../../shell/ui/announcer.tsx";
import { plainKey, useKeys } from "../../../shell/ui/keys.ts";
import { Layout } from "../../../shell/ui/layout.tsx";
import { playSound } from "../../../shell/ui/sound.ts";
import { Tool } from "../../../shell/ui/tool.tsx";
import { askAdvice, useAnswer } from "../hint/advice.ts";
import { Review } from "../hint/review.tsx";
import { t } from "../locales/index.ts";
import type { Bulls } from "../types.ts";
import { History } from "./history.tsx";
import { Keypad } from "./keypad.tsx";
import { cycleMark } from "./marks.ts";
import { spelled } from "./row.tsx";
import "./board.css";

const PENCIL = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const TALLY = "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8";

const showsCount = preference("bulls/count", false);

function StillFit({ view }: { view: View }): VNode {
  const { value } = useAnswer(view, () => askAdvice(view, view.history));
  return <span aria-live="polite">{value && t.stillFit(value.remaining)}</span>;
}

function announceScore({ history, guessesLeft, secret }: View): void {
  const last = history.at(-1);
  if (last)
    announce(
      `${spelled(last.guess)}: ${t.score(last)}. ${secret ? t.secret(spelled(secret)) : t.guessesLeft(guessesLeft)}`,
    );
}

/** Enter makes the guess, unless the focus is on a key that Enter would be expected to press. */
function entersGuess({ target }: KeyboardEvent, isComplete: boolean): boolean {
  return !(target instanceof Element && target.closest(isComplete ? ".erase" : "button"));
}

/** The row that is being typed. Start again clears it. */
function useTyped(session: BoardProps<Bulls>["session"]): Signal<string> {
  const { moves } = session;
  const draft = useDraft("bulls", session, "");
  const firstMoves = useRef(moves);
  useLayoutEffect(() => {
    if (moves.length === 0 && moves !== firstMoves.current) draft.value = "";
  }, [draft, moves]);
  return draft;
}

export function Board({ session }: BoardProps<Bulls>): VNode {
  const { view, status, notes, isOpen } = session;
  const draft = useTyped(session);
  const noting = useSignal(false);
  useEffect(() => announceScore(view), [view]);

  const type = (digits: string): void => {
    draft.value = digits;
    playSound("pick");
    session.notice.value = null;
    announce(t.typed(spelled(digits)));
  };
  const press = (digit: string): void => {
    if (noting.value && Number(digit) < view.symbols) {
      session.note(cycleMark(session.notes, digit));
      announce(`${digit}, ${t.marked[session.notes[digit] ?? "none"]}`);
    } else if (draft.value.length < view.length) {
      // The start of a guess is judged as a guess of that length.
      const longer = checkGuess({ ...view, length: draft.value.length + 1 }, draft.value + digit);
      if (longer.ok) type(longer.value);
      else session.refuse(longer);
    }
  };
  const erase = (): void => type(draft.value.slice(0, -1));
  const guess = (): void => {
    if (session.moves.includes(draft.value)) session.notice.value = { text: () => t.triedAlready, isRefusal: true };
    // With nothing typed, this is a stray second press.
    else if (draft.value && session.play(draft.value)) {
      draft.value = "";
      playSound("card");
    }
  };
  const hint = async (): Promise<void> => {
    draft.value = (await session.askHint())?.move ?? draft.value;
  };
  const toggleNotes = (): void => {
    noting.value = !noting.value;
    session.notice.value = null;
  };
  const toggleCount = (): void => {
    showsCount.value = !showsCount.value;
  };

  useKeys((event) => {
    const key = isOpen ? plainKey(event) : "";
    if (/^\d$/.test(key)) press(key);
    else if (key === "backspace") erase();
    else if (key === "n") toggleNotes();
    else if (key === "enter" && entersGuess(event, draft.value.length === view.length)) guess();
    else return false;
    return true;
  });

  const progress = (
    <>
      {view.history.length === 0 ? t.opening(view.length) : t.guessesLeft(view.guessesLeft)}{" "}
      {showsCount.value && <StillFit view={view} />}
    </>
  );

  const keypad = (
    <Keypad
      symbols={view.symbols}
      marks={notes}
      isSpent={(digit) => !noting.value && !view.repeats && draft.value.includes(digit)}
      isComplete={draft.value.length === view.length}
      onDigit={press}
      onErase={erase}
      onGuess={guess}
    />
  );
  return (
    <Layout class="bulls" ratio={0.7} board={<History session={session} draft={draft.value} />}>
      <Controls session={session} keys={keypad} onHint={hint} prompt={noting.value ? t.noting : progress}>
        <Tool icon={PENCIL} label={t.notes} pressed={noting.value} onClick={toggleNotes} />
        <Tool icon={TALLY} label={t.count} pressed={showsCount.value} onClick={toggleCount} />
      </Controls>
      {status !== "playing" && view.history.length > 0 && <Review view={view} />}
    </Layout>
  );
}
