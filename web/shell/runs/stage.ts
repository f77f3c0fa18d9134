import { effect, signal, untracked } from "@preact/signals";
import { isCount, isText, shape } from "../checks.ts";
import { keyOf } from "../fingerprint.ts";
import { type Attempt, advance, currentAt, draftOf, restart, type Subject } from "../history/attempt.ts";
import { type Outcome, resultOf } from "../history/results.ts";
import type { Session } from "../session/session.ts";
import { now, playerHistory, record } from "../store/history.ts";
import type { RunName } from "./link.ts";
import type { AnyRun, Stage, Standing } from "./run.ts";

interface PlayedStage {
  readonly label: string;
  readonly seconds: number;
  readonly hints: number;
  readonly result: unknown;
}

/** The `notes` of a run's board. */
interface RunNotes {
  /** The stage that the player is at, from 0. It is the last of `played` until the player moves on. */
  readonly at: number;
  readonly played: readonly PlayedStage[];
}

export const subjectOf = ({ link }: RunName): Subject => ({ link, puzzle: keyOf(link) });

/** The stage of a run that is on the screen. A run is itself an attempt, and is unfinished between its stages. */
export class CurrentStage {
  readonly run: AnyRun;
  readonly name: RunName;
  /** The run as it was when the screen opened. */
  readonly attempt: Attempt;
  /** True if its notes could not be read, so that it starts from the beginning. */
  readonly isDamaged: boolean;
  readonly #notes: RunNotes;
  /** All stages up to this one, once that has ended. */
  readonly #played = signal<readonly PlayedStage[] | null>(null);

  /** The run's history must be loaded. A draft is stored at once, so that every tab's stages name the same run. */
  constructor(run: AnyRun, name: RunName) {
    this.run = run;
    this.name = name;
    const stored = currentAt(playerHistory.peek(), name.link);
    this.attempt = stored ?? draftOf(subjectOf(name), now());
    if (!stored) void record([this.attempt]);
    const notes = this.#notesOf(this.attempt);
    this.isDamaged = !notes;
    this.#notes = notes ?? { at: 0, played: [] };
    if (this.#notes.played.length > this.#notes.at) this.#played.value = this.#notes.played;
    // A migrated run may have all its stages and no end.
    if (this.outcome && !this.attempt.end) this.#write(this.#notes);
  }

  /** How the run stood when the stage began. */
  get before(): Standing<unknown> {
    return this.#standing(this.#notes.played.slice(0, this.#notes.at));
  }

  get stage(): Stage {
    return this.run.next(this.before) as Stage;
  }

  /** How the run stands after the stage, once that has ended. */
  get after(): Standing<unknown> | null {
    return this.#played.value && this.#standing(this.#played.value);
  }

  /** How the run ended, if it did with this stage. */
  get outcome(): Outcome | null {
    const { after } = this;
    const status = after && this.run.next(after);
    if (!after || typeof status !== "string") return null;
    const outcome = { status, ...totalsOf(this.#played.value ?? []), score: this.run.total(after) };
    // Another device may have ended the same run first.
    const first = resultOf(playerHistory.value, this.attempt.origin)?.outcome;
    return {
      ...outcome,
      firstTry: first?.firstTry && first.score === outcome.score && first.seconds === outcome.seconds,
    };
  }

  /** Records the run when the stage begins and when it ends, until the function that it returns is called. */
  watch(session: Session): () => void {
    return effect(() => {
      const { began, end } = session.attempt.value ?? {};
      const isOver = session.status !== "playing" && session.isConfirmed;
      untracked(() => {
        const { at, played } = this.#notes;
        if (began && !this.#latest?.began) this.#write(this.#notes);
        if (!end || !isOver || this.#played.value) return;
        const own = {
          label: this.stage.label,
          seconds: end.seconds,
          hints: end.hints,
          result: this.run.resultOf(session),
        };
        const recorded = this.#latest && this.#notesOf(this.#latest)?.played[at];
        this.#played.value = [...played.slice(0, at), recorded ?? own];
        if (!recorded) this.#write({ at, played: this.#played.value });
      });
    });
  }

  moveOn(): void {
    if (this.#played.value) this.#write({ at: this.#notes.at + 1, played: this.#played.value });
  }

  restart(): void {
    void record(restart(this.#latest ?? this.attempt, subjectOf(this.name), now));
  }

  /** This run as it is stored now, unless another tab has started again. */
  get #latest(): Attempt | undefined {
    const latest = currentAt(playerHistory.peek(), this.name.link);
    return latest?.origin === this.attempt.origin ? latest : undefined;
  }

  /** A tab that has fallen behind changes nothing. */
  #write(notes: RunNotes): void {
    const latest = this.#latest;
    if (!latest || (this.#notesOf(latest)?.at ?? 0) !== this.#notes.at) return;
    const standing = this.#standing(notes.played);
    const how = this.run.next(standing);
    const progress = {
      ...subjectOf(this.name),
      ...totalsOf(notes.played),
      board: { moves: notes.played.map(({ label }) => label), undone: [], notes },
      stagesPlayed: notes.played.length,
      isBegun: true,
      end: typeof how === "string" ? { how, score: this.run.total(standing), showsAnswer: true } : undefined,
    };
    void record([advance(latest, progress, now())]);
  }

  #standing(played: readonly PlayedStage[]): Standing<unknown> {
    return { results: played.map(({ result }) => result), choices: this.name.choices };
  }

  /** Null for notes that are damaged. */
  #notesOf({ board }: Attempt): RunNotes | null {
    const isPlayed = shape({ label: isText, seconds: isCount, hints: isCount, result: this.run.isResult });
    const isNotes = shape<RunNotes>({ at: isCount, played: (list) => Array.isArray(list) && list.every(isPlayed) });
    const notes = board?.notes ?? { at: 0, played: [] };
    if (!isNotes(notes) || ![0, 1].includes(notes.played.length - notes.at)) return null;
    return typeof this.run.next(this.#standing(notes.played.slice(0, notes.at))) === "string" ? null : notes;
  }
}

function totalsOf(played: readonly PlayedStage[]): Pick<Outcome, "seconds" | "hints"> {
  const sum = (field: "seconds" | "hints"): number => played.reduce((total, stage) => total + stage[field], 0);
  return { seconds: sum("seconds"), hints: sum("hints") };
}
