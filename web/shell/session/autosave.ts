import { batch, effect, untracked } from "@preact/signals";
import { hasAttention } from "../embedded.ts";
import {
  type Attempt,
  advance,
  currentAt,
  draftOf,
  type End,
  isNewEnd,
  type Progress,
  restart,
  revealOf,
  type Subject,
} from "../history/attempt.ts";
import { t } from "../locales/index.ts";
import { deviceId, now, playerHistory, record } from "../store/history.ts";
import { loadPuzzle } from "../store/load.ts";
import { readItem, writeItem } from "../store/storage.ts";
import type { Session } from "./session.ts";
import { timelineOf } from "./timeline.ts";

/** So short a look at another device's attempt is no reason for a branch. */
const GLANCE_SECONDS = 5;

/** Loads a puzzle's history. Of several attempts at its link the one changed last opens, so `id` can choose one. */
export async function loadAttempts(subject: Subject, id?: string | null): Promise<void> {
  await loadPuzzle(subject);
  const chosen = playerHistory.peek().get(id ?? "");
  if (chosen?.kind === "attempt" && chosen.link === subject.link) void record([advance(chosen, subject, now())]);
}

/** Keeps a copy of an attempt that cannot be read in full, and says so. */
export function setAside(attempt: Attempt | undefined, session: Session): void {
  if (attempt) writeItem(`unreadable:${attempt.id}:${attempt.revision}`, JSON.stringify(attempt));
  session.notice.value = { text: () => t.saveBackedUp };
}

/** Keeps a session and its attempt in sync, across reloads and tabs, and runs the clock. */
export class Autosave {
  readonly #session: Session;
  /** For a stage: the names that it may have for its run, the run's `origin` first. */
  readonly #runs?: readonly (string | undefined)[];
  /** The board and hints that the attempt is known to hold, to tell when the player has changed them. */
  #stored: string;

  constructor(session: Session, runs?: readonly (string | undefined)[]) {
    this.#session = session;
    this.#runs = runs;
    this.#stored = this.#progress();
  }

  /** Loads the link's attempt, or the one with this id, and resolves when the API has confirmed its moves. */
  async restore(id?: string | null): Promise<void> {
    const session = this.#session;
    await loadAttempts(session.subject, id);
    const notesAreValid = this.#follow();
    const attempt = session.attempt.peek();
    await session.sync.flushOrFail();
    const movesAreValid = session.moves.length >= (attempt?.board?.moves.length ?? 0) || session.status !== "playing";
    const isDamaged = attempt ? !notesAreValid || !movesAreValid : readItem(`unreadable:1:${session.link}`) !== null;
    if (isDamaged) setAside(attempt, session);
  }

  /** Saves every change from now on, until the function that it returns is called. `isPaused` stops the clock. */
  start(isPaused: () => boolean): () => void {
    const session = this.#session;
    const { subject } = session;
    if (subject.part) void record([revealOf(subject, now().at)]);
    const listening = new AbortController();
    addEventListener("pagehide", () => this.#saveClock(), listening);
    document.addEventListener("visibilitychange", () => this.#saveClock(), listening);
    const clock = setInterval(() => {
      if (hasAttention && !document.hidden && !isPaused() && session.status === "playing") session.seconds.value++;
    }, 1000);
    const effects = [effect(() => void this.#follow()), effect(() => this.#saveProgress())];
    return () => {
      this.#saveClock();
      listening.abort();
      clearInterval(clock);
      for (const stop of effects) stop();
    };
  }

  /** Ends the attempt, and opens a new one with a clean board and clock. */
  restart(): void {
    const { attempt, subject } = this.#session;
    this.#saveClock();
    void record(restart(attempt.peek() ?? draftOf(subject, now()), subject, now));
  }

  /** Shows the link's current attempt, if it is not the one on the screen. Returns whether its notes could be read. */
  #follow(): boolean {
    const session = this.#session;
    const attempt = currentAt(playerHistory.value, session.link, this.#runs);
    return untracked(() => {
      const shown = session.attempt.value;
      // A summary can arrive before its board.
      if (attempt === shown || (shown && attempt?.began && !attempt.board)) return true;
      const { notes } = session.game;
      const { moves = [], undone = [], notes: saved, gaveUp = false } = attempt?.board ?? {};
      const notesAreValid = !notes || notes.isValid(saved ?? notes.blank);
      const isSame = attempt?.origin === shown?.origin && attempt?.changedAt === shown?.changedAt;
      batch(() => {
        session.attempt.value = attempt;
        session.seconds.value = Math.max(attempt?.seconds ?? 0, isSame ? session.seconds.value : 0);
        if (isSame) return;
        session.hintsUsed.value = attempt?.hints ?? 0;
        session.setTimeline(timelineOf(moves, undone, (notesAreValid ? saved : null) ?? notes?.blank ?? null));
        session.gaveUp.value = gaveUp;
        this.#stored = this.#progress();
      });
      return notesAreValid;
    });
  }

  #progress(): string {
    return JSON.stringify([this.#session.board, this.#session.hintsUsed.value]);
  }

  #saveProgress(): void {
    const session = this.#session;
    const { status, isConfirmed, isBegun, game, board } = session;
    const [attempt, progress] = [session.attempt.peek(), this.#progress()];
    const how: End["how"] | null = status === "playing" || !isConfirmed ? null : board.gaveUp ? "gaveUp" : status;
    const hasEnded = how && (!attempt || isNewEnd(attempt, how));
    if (progress === this.#stored && !hasEnded && (!isBegun || attempt?.began)) return;
    this.#stored = progress;
    untracked(() => {
      const [seconds, hints] = [session.seconds.value, session.hintsUsed.value];
      // A loss that cannot be undone shows the secret or the cards.
      const showsAnswer = how === "won" || (how === "lost" && !game.canUndo);
      const end = hasEnded ? { how, score: session.score, showsAnswer } : undefined;
      this.#record(attempt, { board, seconds, hints, isBegun, end });
    });
  }

  #saveClock(): void {
    const { attempt, seconds, board, isTimed } = this.#session;
    const [known, time] = [attempt.peek(), seconds.peek()];
    const passed = time - (known?.seconds ?? 0);
    if (passed <= 0) return;
    if (known?.device === deviceId()) void record([{ ...known, seconds: time, revision: known.revision + 1 }]);
    else if (!known || isTimed.peek() || passed > GLANCE_SECONDS) this.#record(known, { board, seconds: time });
  }

  #record(before: Attempt | undefined, progress: Progress): void {
    const session = this.#session;
    const subject = { ...session.subject, run: this.#runs?.[0] };
    const attempt = advance(before ?? draftOf(subject, now()), { ...subject, ...progress }, now());
    // Set first, so that the session does not take its own change for another tab's.
    session.attempt.value = attempt;
    void record([attempt]);
  }
}
