import { batch, effect, signal, untracked } from "@preact/signals";
import { today } from "../calendar.ts";
import { t } from "../locales/index.ts";
import type { Save } from "../saves/format.ts";
import { backUp, isUnreadable, readSave, writeSave } from "../saves/saves.ts";
import { isDialogOpen } from "../ui/dialog.tsx";
import type { Session } from "./session.ts";
import { timelineOf } from "./timeline.ts";

/** Keeps a session and its saved game in sync, across reloads and tabs, and runs the clock. */
export class Autosave {
  /** Did the last write fail? */
  readonly failing = signal(false);
  readonly #session: Session;
  #startedOn = today.value;
  /** The progress that storage is known to hold, to tell this tab's changes from another's. */
  #stored: string;
  /** False when storage holds a damaged save of which no copy could be made. */
  #mayWrite = true;

  constructor(session: Session) {
    this.#session = session;
    this.#stored = progressIn(this.#snapshot());
  }

  /** Loads the saved game, and resolves when the API has confirmed it. */
  async restore(): Promise<void> {
    const session = this.#session;
    const save = readSave(session.link);
    const notesAreValid = this.#loadSave();
    await session.sync.flushOrFail();
    const movesAreValid = session.moves.length >= (save?.moves.length ?? 0) || session.status !== "playing";
    if (notesAreValid && movesAreValid && !isUnreadable(session.link)) return;
    this.#mayWrite = backUp(session.link);
    session.notice.value = { text: () => t.saveBackedUp };
  }

  /** Saves every change from now on, until the function that it returns is called. */
  start(): () => void {
    // The screen before this one may have been the same puzzle, and have saved since `restore`.
    this.#loadSave();
    const listening = new AbortController();
    const catchUp = (): void => {
      this.#loadSave();
      this.#saveClock();
    };
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#loadSave(), listening);
    addEventListener("pagehide", catchUp, listening);
    document.addEventListener("visibilitychange", catchUp, listening);
    const clock = setInterval(() => this.#tick(), 1000);
    const effects = [effect(() => this.#recordOutcome()), effect(() => this.#saveProgress())];
    return () => {
      catchUp();
      listening.abort();
      clearInterval(clock);
      for (const stop of effects) stop();
    };
  }

  /** Clears moves, notes and the clock. The first outcome and the count of hints stay. */
  restart(): void {
    batch(() => {
      this.#session.seconds.value = 0;
      this.#session.setTimeline(timelineOf([], [], this.#session.game.notes?.blank ?? null));
    });
  }

  #tick(): void {
    if (!document.hidden && !isDialogOpen.value && this.#session.status === "playing") this.#session.seconds.value++;
  }

  #snapshot(): Save {
    const { moves, notes, timeline, seconds, hintsUsed, outcome } = this.#session;
    return {
      format: 1,
      moves,
      undone: timeline.value.steps.at(-1)?.moves.slice(moves.length) ?? [],
      notes,
      seconds: seconds.peek(),
      hints: hintsUsed.value,
      startedOn: this.#startedOn,
      changedAt: Date.now(),
      outcome: outcome.value,
    };
  }

  /** Loads what another visit or tab saved, if it has changed. Returns whether its notes could be read. */
  #loadSave(): boolean {
    const session = this.#session;
    const save = readSave(session.link);
    if (!save) return true;
    // Opening a puzzle without a move, such as tomorrow's daily, does not start it.
    if (save.moves.length + save.undone.length > 0 || save.outcome) this.#startedOn = save.startedOn;
    if (progressIn(save) === this.#stored) {
      session.seconds.value = Math.max(session.seconds.value, save.seconds);
      return true;
    }
    const { notes } = session.game;
    const notesAreValid = !notes || notes.isValid(save.notes);
    this.#stored = progressIn(save);
    batch(() => {
      session.seconds.value = save.seconds;
      session.hintsUsed.value = save.hints;
      session.outcome.value = save.outcome;
      session.setTimeline(timelineOf(save.moves, save.undone, notesAreValid ? save.notes : notes?.blank));
    });
    return notesAreValid;
  }

  #recordOutcome(): void {
    const { status, isConfirmed, outcome, game, view, options, seconds, hintsUsed } = this.#session;
    const isRecovery = game.canUndo && status === "won" && outcome.value?.status === "lost";
    if (status === "playing" || !isConfirmed || (outcome.value && !isRecovery)) return;
    const score = game.score?.(view, options) ?? seconds.peek();
    outcome.value = { status, seconds: seconds.peek(), hints: hintsUsed.peek(), score };
  }

  #saveProgress(): void {
    const save = this.#snapshot();
    if (progressIn(save) !== this.#stored) untracked(() => this.#write(save));
  }

  #saveClock(): void {
    const save = this.#snapshot();
    if (save.seconds > (readSave(this.#session.link)?.seconds ?? 0)) this.#write(save);
  }

  #write(save: Save): void {
    if (this.#mayWrite) this.#stored = progressIn(save);
    this.failing.value = !(this.#mayWrite && writeSave(this.#session.link, save));
  }
}

/** A save without its times, as text to compare. */
const progressIn = ({ moves, undone, notes, hints, outcome }: Save): string =>
  JSON.stringify([moves, undone, notes, hints, outcome]);
