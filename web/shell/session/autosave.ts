import { batch, effect, signal, untracked } from "@preact/signals";
import { today } from "../calendar.ts";
import { hasAttention } from "../embedded.ts";
import { t } from "../locales/index.ts";
import { isBegun, type Save } from "../saves/format.ts";
import { backUp, isUnreadable, readSave, writeSave } from "../saves/saves.ts";
import { claim, isSpoilt, spoil } from "../saves/tries.ts";
import { recallSave } from "../saves/upkeep.ts";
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
  #hasClaimed = false;

  constructor(session: Session) {
    this.#session = session;
    this.#stored = progressIn(this.#snapshot());
  }

  /** Loads the saved game, and resolves when the API has confirmed it. */
  async restore(): Promise<void> {
    const session = this.#session;
    await recallSave(session.link);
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
    const { game, identity, options } = this.#session;
    if (game.exposes && !claim(`${identity} exposes`, JSON.stringify(game.exposes(options)))) spoil(identity);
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

  /** Clears moves, notes and the clock. The first outcome and the count of hints stay, and the first try is over. */
  restart(): void {
    spoil(this.#session.identity);
    batch(() => {
      this.#session.seconds.value = 0;
      this.#session.setTimeline(timelineOf([], [], this.#session.game.notes?.blank ?? null));
    });
  }

  #tick(): void {
    if (hasAttention && !document.hidden && !isDialogOpen.value && this.#session.status === "playing")
      this.#session.seconds.value++;
  }

  #snapshot(): Save {
    const { moves, notes, timeline, seconds, hintsUsed, outcome, gaveUp } = this.#session;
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
      gaveUp: gaveUp.value || undefined,
    };
  }

  /** Loads what another visit or tab saved, if it has changed. Returns whether its notes could be read. */
  #loadSave(): boolean {
    const session = this.#session;
    const save = readSave(session.link);
    if (!save) return true;
    // Opening a puzzle without a move, such as tomorrow's daily, does not start it.
    if (isBegun(save, session.entry) || save.outcome) this.#startedOn = save.startedOn;
    if (progressIn(save) === this.#stored) {
      session.seconds.value = Math.max(session.seconds.value, save.seconds);
      return true;
    }
    const { notes } = session.game;
    const notesAreValid = !notes || notes.isValid(save.notes ?? notes.blank);
    this.#stored = progressIn(save);
    batch(() => {
      session.seconds.value = save.seconds;
      session.hintsUsed.value = save.hints;
      session.outcome.value = save.outcome;
      session.setTimeline(
        timelineOf(save.moves, save.undone, (notesAreValid ? save.notes : null) ?? notes?.blank ?? null),
      );
      session.gaveUp.value = save.gaveUp ?? false;
    });
    return notesAreValid;
  }

  #recordOutcome(): void {
    const { status, isConfirmed, outcome, game, view, options, seconds, hintsUsed, gaveUp } = this.#session;
    const first = outcome.value;
    const isRecovery = game.canUndo && status === "won" && first?.status === "lost" && !first.gaveUp;
    const isAfterDraw = first?.status === "drawn" && status !== "drawn";
    if (status === "playing" || !isConfirmed || (first && !isRecovery && !isAfterDraw)) return;
    const { identity, link } = this.#session;
    const firstTry = claim(identity, link) && !isSpoilt(link);
    // A win after starting again, or after the solution, does not wipe out the loss.
    if (isRecovery && !firstTry && first.firstTry !== false) return;
    outcome.value = {
      status,
      seconds: seconds.peek(),
      hints: hintsUsed.peek(),
      score: game.score?.(view, options) ?? seconds.peek(),
      firstTry,
      ...(gaveUp.peek() && { gaveUp: true }),
    };
    import("../saves/shelf.ts").then(({ askToPersist }) => askToPersist()).catch(() => {});
  }

  #saveProgress(): void {
    const save = this.#snapshot();
    const { entry, identity, link } = this.#session;
    if (!this.#hasClaimed && (save.outcome || isBegun(save, entry))) {
      this.#hasClaimed = true;
      claim(identity, link);
    }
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
const progressIn = ({ moves, undone, notes, hints, outcome, gaveUp }: Save): string =>
  JSON.stringify([moves, undone, notes, hints, outcome, gaveUp]);
