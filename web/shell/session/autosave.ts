import { batch, effect, signal, untracked } from "@preact/signals";
import { today } from "../calendar.ts";
import type { Save } from "../saves/format.ts";
import { isUnreadable, readSave, setAside, writeSave } from "../saves/saves.ts";
import { t } from "../wording.ts";
import type { Session } from "./session.ts";
import { timelineOf } from "./timeline.ts";

/** Keeps a session and its saved game in step, across reloads and tabs, and runs the clock. */
export class Keeper {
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

  /** Takes up the saved game, and resolves when the API has confirmed it. */
  async restore(): Promise<void> {
    const session = this.#session;
    const save = readSave(session.link);
    const notesAreWhole = this.#adopt();
    await session.courier.deliverOrGiveUp();
    const movesAreWhole = session.moves.length >= (save?.moves.length ?? 0) || session.status !== "playing";
    if (notesAreWhole && movesAreWhole && !isUnreadable(session.link)) return;
    this.#mayWrite = setAside(session.link);
    session.notice.value = { text: () => t.saveSetAside };
  }

  /** Saves every change from now on, until the function that it returns is called. */
  start(): () => void {
    // The screen before this one may have been the same puzzle, and have saved since `restore`.
    this.#adopt();
    const listening = new AbortController();
    const catchUp = (): void => {
      this.#adopt();
      this.#saveClock();
    };
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#adopt(), listening);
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
      this.#session.travel(timelineOf([], [], this.#session.game.notes?.blank ?? null));
    });
  }

  #tick(): void {
    if (!document.hidden && this.#session.status === "playing") this.#session.seconds.value++;
  }

  #snapshot(): Save {
    const { moves, notes, timeline, seconds, hintsUsed, outcome } = this.#session;
    return {
      format: 1,
      moves,
      undone: timeline.value.stops.at(-1)?.moves.slice(moves.length) ?? [],
      notes,
      seconds: seconds.peek(),
      hints: hintsUsed.value,
      startedOn: this.#startedOn,
      changedAt: Date.now(),
      outcome: outcome.value,
    };
  }

  /** Takes up what another visit or tab saved, if that is news. Says whether its notes could be read. */
  #adopt(): boolean {
    const session = this.#session;
    const save = readSave(session.link);
    if (!save) return true;
    // A mere look, such as at a daily whose day has not yet come here, is no start.
    if (save.moves.length + save.undone.length > 0 || save.outcome) this.#startedOn = save.startedOn;
    if (progressIn(save) === this.#stored) {
      session.seconds.value = Math.max(session.seconds.value, save.seconds);
      return true;
    }
    const { notes } = session.game;
    const notesAreWhole = !notes || notes.isValid(save.notes);
    this.#stored = progressIn(save);
    batch(() => {
      session.seconds.value = save.seconds;
      session.hintsUsed.value = save.hints;
      session.outcome.value = save.outcome;
      session.travel(timelineOf(save.moves, save.undone, notesAreWhole ? save.notes : notes?.blank));
    });
    return notesAreWhole;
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

/** A save less its clocks, as text to compare. */
const progressIn = ({ moves, undone, notes, hints, outcome }: Save): string =>
  JSON.stringify([moves, undone, notes, hints, outcome]);
