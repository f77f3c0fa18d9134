import { effect, signal, untracked } from "@preact/signals";
import { address } from "../router.ts";
import type { Outcome } from "../saves/format.ts";
import type { Session } from "../session/session.ts";
import type { RunName } from "./link.ts";
import type { Place, SavedPlace } from "./place.ts";
import type { AnyRun, Standing } from "./run.ts";

/** The stage of a run that is on the screen. */
export class CurrentStage {
  readonly run: AnyRun;
  readonly name: RunName;
  readonly session: Session;
  /** How the run stood when the stage began. */
  readonly before: Standing<unknown>;
  readonly #saved: SavedPlace;
  readonly #place: Place;
  readonly #label: string;
  readonly #finished = signal<Place | null>(null);

  constructor(saved: SavedPlace, place: Place, label: string, session: Session) {
    this.run = saved.run;
    this.name = saved.name;
    this.session = session;
    this.before = saved.standingAfter(place.played.slice(0, place.at));
    this.#saved = saved;
    this.#place = place;
    this.#label = label;
    if (place.played.length > place.at) this.#finished.value = place;
  }

  /** How the run stands after the stage, once that has ended. */
  get after(): Standing<unknown> | null {
    return this.#finished.value && this.#saved.standingAfter(this.#finished.value.played);
  }

  /** How the run ended, if it did with this stage. */
  get outcome(): Outcome | null {
    return this.#finished.value && this.#saved.outcomeOf(this.#finished.value);
  }

  /** Saves the run at the first move and at the end of the stage, until the function that it returns is called. */
  watch(): () => void {
    const { session } = this;
    return effect(() => {
      const outcome = session.status !== "playing" && session.isConfirmed ? session.outcome.value : null;
      const hasBegun = session.moves.length > 0;
      untracked(() => {
        if (hasBegun) this.#saved.begin(this.#place);
        if (!outcome || this.#finished.value) return;
        const { seconds, hints, firstTry = true } = outcome;
        const played = { label: this.#label, seconds, hints, firstTry, result: this.run.resultOf(session) };
        this.#finished.value = this.#saved.finish(this.#place, played);
      });
    });
  }

  moveOn(): void {
    if (this.#finished.value) this.#saved.moveOn(this.#finished.value);
    reopen();
  }

  restart(): void {
    this.#saved.restart(this.#place);
    reopen();
  }
}

/** A run has one link, so the next stage is a new visit to it that adds nothing to the history. */
function reopen(): void {
  address.value = new URL(location.href);
}
