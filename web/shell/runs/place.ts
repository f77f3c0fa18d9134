import { today } from "../calendar.ts";
import { isCount, isFields, type Outcome, type Save } from "../saves/format.ts";
import { backUp, isUnreadable, readSave, writeSave } from "../saves/saves.ts";
import type { RunName } from "./link.ts";
import type { AnyRun, Standing } from "./run.ts";

export interface Played {
  readonly label: string;
  readonly seconds: number;
  readonly hints: number;
  /** False if the player had met its puzzle before. */
  readonly firstTry: boolean;
  readonly result: unknown;
}

/** Run format 1: the `notes` of the save under a run's link. A change needs format 2, and a migration. */
export interface Place {
  readonly run: 1;
  /** How often the run has been begun. */
  readonly tries: number;
  /** The stage that the player is at, from 0. It is the last of `played` until the player moves on. */
  readonly at: number;
  readonly played: readonly Played[];
}

export const startOf = (tries: number): Place => ({ run: 1, tries, at: 0, played: [] });

/** A run's place in storage. It reads before every change, so that no tab undoes what another did. */
export class SavedPlace {
  readonly run: AnyRun;
  readonly name: RunName;

  constructor(run: AnyRun, name: RunName) {
    this.run = run;
    this.name = name;
  }

  standingAfter(played: readonly Played[]): Standing<unknown> {
    return { results: played.map(({ result }) => result), choices: this.name.choices };
  }

  #isPlace(notes: unknown): notes is Place {
    if (!isFields(notes) || notes.run !== 1 || !isCount(notes.tries) || !Array.isArray(notes.played)) return false;
    const { at, played } = notes;
    const isPlayed = (one: unknown): boolean =>
      isFields(one) &&
      typeof one.label === "string" &&
      typeof one.firstTry === "boolean" &&
      [one.seconds, one.hints].every(isCount) &&
      this.run.isResult(one.result);
    return (
      isCount(at) &&
      [0, 1].includes(played.length - at) &&
      played.every(isPlayed) &&
      typeof this.run.next(this.standingAfter(played.slice(0, at))) !== "string"
    );
  }

  /** A finished run that came in a backup's code has its result and no place, which is no damage. */
  get isDamaged(): boolean {
    const save = readSave(this.name.link);
    return save ? save.notes !== null && !this.#isPlace(save.notes) : isUnreadable(this.name.link);
  }

  read(): Place | null {
    const notes = readSave(this.name.link)?.notes;
    return this.#isPlace(notes) ? notes : null;
  }

  /** How these stages end the run, or null if another follows. */
  outcomeOf({ played, tries }: Place): Outcome | null {
    const standing = this.standingAfter(played);
    const status = this.run.next(standing);
    if (typeof status !== "string") return null;
    const sum = (field: "seconds" | "hints"): number => played.reduce((total, stage) => total + stage[field], 0);
    return {
      status,
      seconds: sum("seconds"),
      hints: sum("hints"),
      score: this.run.total(standing),
      firstTry: tries === 1 && played.every(({ firstTry }) => firstTry),
    };
  }

  /** As a save, its `moves` are the labels of the stages played, and its first outcome stays. */
  write(place: Place): void {
    const { link } = this.name;
    if (this.isDamaged && !backUp(link)) return;
    const before = readSave(link);
    const save: Save = {
      format: 1,
      moves: place.played.map(({ label }) => label),
      undone: [],
      notes: place,
      seconds: place.played.reduce((total, { seconds }) => total + seconds, 0),
      hints: place.played.reduce((total, { hints }) => total + hints, 0),
      startedOn: before?.startedOn ?? today.peek(),
      changedAt: Date.now(),
      outcome: before?.outcome ?? this.outcomeOf(place),
    };
    writeSave(link, save);
  }

  /** A run that is only looked at is not saved. */
  begin(shown: Place): void {
    if (!this.read()) this.write(shown);
  }

  /** Is storage still at the stage that a screen shows? */
  #isAt(shown: Place): boolean {
    const { tries, at } = this.read() ?? shown;
    return tries === shown.tries && at === shown.at;
  }

  /** Records the end of the stage that a screen shows, unless it is recorded. Gives the place just after it. */
  finish(shown: Place, stage: Played): Place {
    const stored = this.read() ?? shown;
    const recorded = stored.tries === shown.tries ? stored.played[shown.at] : undefined;
    const place = { ...shown, played: [...shown.played.slice(0, shown.at), recorded ?? stage] };
    if (!recorded && this.#isAt(shown)) this.write(place);
    return place;
  }

  moveOn(finished: Place): void {
    if (this.#isAt(finished)) this.write({ ...finished, at: finished.at + 1 });
  }

  restart(shown: Place): void {
    this.write(startOf((this.read() ?? shown).tries + 1));
  }
}
