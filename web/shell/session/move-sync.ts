import { effect, signal } from "@preact/signals";
import type { Position } from "../../../worker/kit/game.ts";
import { type Refused, refusalIn } from "../api.ts";

type Moves = readonly string[];

interface Errand {
  /** The move list that still needs the API's word, if any. */
  unconfirmed(): Moves | null;
  send(moves: Moves): Promise<Position>;
  confirmed(sent: Moves, position: Position): void;
  refused(sent: Moves, refusal: Refused): void;
}

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/**
 * Carries the move list to the API. One request is in flight at a time and holds the whole list,
 * so a slow, failing or reordering network can neither lose a move nor double one.
 */
export class Courier {
  /** Did the last request fail? It is being tried again. */
  readonly failing = signal(false);
  readonly #errand: Errand;
  #running: Promise<void> | null = null;
  #stopped = false;

  constructor(errand: Errand) {
    this.#errand = errand;
  }

  /** Resolves when nothing is left to confirm. */
  deliver(): Promise<void> {
    // Starting in a microtask lets `#running` be set before the loop can clear it.
    this.#running ??= Promise.resolve().then(() => this.#run());
    return this.#running;
  }

  /** Like `deliver`, but rejects at the first failure: before a screen is up, nothing shows that it is trying again. */
  deliverOrGiveUp(): Promise<void> {
    return new Promise((resolve, reject) => {
      const unwatch = effect(() => {
        if (!this.failing.value) return;
        this.stop();
        reject(new Error("The API cannot be reached."));
      });
      this.deliver().then(resolve, reject).finally(unwatch);
    });
  }

  stop(): void {
    this.#stopped = true;
  }

  async #run(): Promise<void> {
    let pause = FIRST_PAUSE_MS;
    for (let moves = this.#errand.unconfirmed(); moves && !this.#stopped; moves = this.#errand.unconfirmed()) {
      const answer = await this.#errand.send(moves).catch(refusalIn);
      if (this.#stopped) break;
      this.failing.value = answer === null;
      if (answer === null) await new Promise((resume) => setTimeout(resume, pause));
      else if ("view" in answer) this.#errand.confirmed(moves, answer);
      else this.#errand.refused(moves, answer);
      pause = answer === null ? Math.min(2 * pause, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
    }
    this.failing.value = false;
    this.#running = null;
  }
}
