import { signal } from "@preact/signals";
import type { Position } from "../../../worker/kit/game.ts";
import { type ApiRefusal, refusalIn, Stopped } from "../api.ts";

type Moves = readonly string[];

interface SyncTarget {
  /** The move list that the API has not confirmed yet, if any. */
  unconfirmed(): Moves | null;
  send(moves: Moves): Promise<Position>;
  confirmed(sent: Moves, position: Position): void;
  refused(sent: Moves, refusal: ApiRefusal): void;
  stopped(error: Stopped): void;
}

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/**
 * Sends the move list to the API. One request is in flight at a time and holds the whole list,
 * so a slow, failing or reordering network can neither lose a move nor double one.
 */
export class MoveSync {
  /** Did the last request fail? It is being tried again. */
  readonly failing = signal(false);
  readonly #target: SyncTarget;
  #running: Promise<void> | null = null;
  #stopped = false;
  /** Set during `flushOrFail`. */
  #fail?: (error: Error) => void;

  constructor(target: SyncTarget) {
    this.#target = target;
  }

  /** Resolves when nothing is left to confirm. */
  flush(): Promise<void> {
    // Starting in a microtask lets `#running` be set before the loop can clear it.
    this.#running ??= Promise.resolve().then(() => this.#run());
    return this.#running;
  }

  /** Like `flush`, but rejects at the first failure: before a screen is shown, the player cannot see the retries. */
  flushOrFail(): Promise<void> {
    return new Promise<void>((resolve, reject) => {
      this.#fail = reject;
      this.flush().then(resolve, reject);
    }).finally(() => {
      this.#fail = undefined;
    });
  }

  stop(): void {
    this.#stopped = true;
  }

  async #run(): Promise<void> {
    let pause = FIRST_PAUSE_MS;
    for (let moves = this.#target.unconfirmed(); moves && !this.#stopped; moves = this.#target.unconfirmed()) {
      const answer = await this.#target.send(moves).catch((error: Error) => refusalIn(error) ?? error);
      if (answer instanceof Error && this.#fail) {
        this.stop();
        this.#fail(answer);
      }
      if (this.#stopped) break;
      const isRetried = answer instanceof Error && !(answer instanceof Stopped);
      this.failing.value = isRetried;
      if (answer instanceof Stopped) this.#target.stopped(answer);
      else if (answer instanceof Error) await new Promise((resume) => setTimeout(resume, pause));
      else if ("view" in answer) this.#target.confirmed(moves, answer);
      else this.#target.refused(moves, answer);
      pause = isRetried ? Math.min(2 * pause, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
    }
    this.failing.value = false;
    this.#running = null;
  }
}
